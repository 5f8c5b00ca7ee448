"""Forty tasks as a student types them on Monday 4 January 2027, and what each one means.

They are model-labelled. Each is the typed line, the words left, the day, the time and the repeat.
"""

from datetime import date

MONDAY = date(2027, 1, 4)
TYPED = (
    ("essay due Friday", "essay", "01-08", None, None),
    ("call Mum tomorrow 5pm", "call Mum", "01-05", "17:00", None),
    ("gym every Tuesday", "gym", "01-05", None, "FREQ=WEEKLY;BYDAY=TU"),
    ("library books back Jan 8", "library books back", "01-08", None, None),
    ("maths hw tmrw", "maths hw", "01-05", None, None),
    ("chem lab report due thurs", "chem lab report", "01-07", None, None),
    ("french vocab test wensday", "french vocab test", "01-06", None, None),
    ("Dentist 14th Jan @ 3.30pm", "Dentist", "01-14", "15:30", None),
    ("pay for trip by the 15th!!", "pay for trip!!", "01-15", None, None),
    ("bins out tonight", "bins out", "01-04", None, None),
    ("UCAS form DEADLINE 13/1", "UCAS form", "01-13", None, None),
    ("email mr patel tommorow about resit", "email mr patel about resit", "01-05", None, None),
    ("footy sat 10am", "footy", "01-09", "10:00", None),
    ("driving lesson next tues at 4", "driving lesson", "01-12", "16:00", None),
    ("geog coursework due in 2 weeks", "geog coursework", "01-18", None, None),
    ("take meds everyday 8am", "take meds", "01-04", "08:00", "FREQ=DAILY"),
    ("piano every mon and thu", "piano", "01-04", None, "FREQ=WEEKLY;BYDAY=MO,TH"),
    ("revise for fridays bio test", "revise for fridays bio test", "01-08", None, None),
    ("tidy room this weekend", "tidy room", "01-09", None, None),
    ("nans bday 17 jan", "nans bday", "01-17", None, None),
    ("submit art portfolio by midnight on sunday", "submit art portfolio", "01-10", "23:59", None),
    ("Wed: bring PE kit", "bring PE kit", "01-06", None, None),
    ("group project - due Mon 11th", "group project", "01-11", None, None),
    ("top up bus pass in 3 days", "top up bus pass", "01-07", None, None),
    ("shift at cafe saturdays 9:30", "shift at cafe", "01-09", "09:30", "FREQ=WEEKLY;BYDAY=SA"),
    ("phone bill 12th of every month", "phone bill", "01-12", None, "FREQ=MONTHLY;BYMONTHDAY=12"),
    ("hand in consent form 2moro", "hand in consent form", "01-05", None, None),
    ("history reading (due tuesday)", "history reading", "01-05", None, None),
    ("physics q's for fri", "physics q's", "01-08", None, None),
    ("cv to sam by end of week", "cv to sam", "01-08", None, None),
    ("meet tutor thrusday 12:15", "meet tutor", "01-07", "12:15", None),
    ("Buy sun cream", "Buy sun cream", None, None, None),
    ("May I borrow the ladder", "May I borrow the ladder", None, None, None),
    ("read chapter 3/4", "read chapter 3/4", None, None, None),
    ("text Tom back", "text Tom back", None, None, None),
    ("SAT practice paper", "SAT practice paper", None, None, None),
    ("do q 5-12 on p 34", "do q 5-12 on p 34", None, None, None),
    ("copy up notes from last friday", "copy up notes from last friday", None, None, None),
    ("look at 3 unis", "look at 3 unis", None, None, None),
    ("get april a present", "get april a present", None, None, None),
)
