"""Schedules as other programs and people lay them out."""

import pytest

from support.commands import run
from support.project_xml import project, task
from tasksorter.errors import GameError
from tasksorter.exchange.choices import Choices
from tasksorter.exchange.intake import Kind, kind_of, read_as, read_file
from tasksorter.exchange.schedules.durations import days_in
from tasksorter.exchange.schedules.rows import BadRowsError
from tasksorter.exchange.source import source_from
from tasksorter.rules.relay.schedule import schedule

HEAD = "ID,Name,Duration,Predecessors\n"


def read(text, **columns):
    return read_as(Kind.SCHEDULE, source_from("file.csv", text.encode(), Choices(columns)))


def told(job):
    """`Dig 2, Pour 1: Dig-Pour SS+1` is each step's days, and then the links."""
    names = {step.id: step.title for step in job.steps}
    links = sorted(
        f"{names[k.before]}-{names[k.after]}"
        + (f" {k.kind}{k.lag:+g}" if k.lag or k.kind != "FS" else "")
        for k in job.links
    )
    return ", ".join(f"{s.title} {s.days:g}" for s in job.steps) + ": " + ", ".join(links)


def xer(*tasks, links=(), end="%E"):
    lines = (
        "ERMHDR|19.12",
        *("%T|CALENDAR", "%F|clndr_id|day_hr_cnt", "%R|1|8", "%R|2|10"),
        *("%T|TASK", "%F|task_id|clndr_id|task_type|task_name|target_drtn_hr_cnt"),
        *(f"%R|{task}" for task in tasks),
        *("%T|TASKPRED", "%F|task_id|pred_task_id|pred_type|lag_hr_cnt"),
        *(f"%R|{link}" for link in links),
        end,
    )
    return "\r\n".join(lines).replace("|", "\t")


def gan(tasks):
    return f'<?xml version="1.0"?><project name="Shed"><tasks>{tasks}</tasks></project>'


ACROSS = (
    "<PredecessorLink><PredecessorUID>1</PredecessorUID><CrossProject>1</CrossProject>"
    "<CrossProjectName>C:\\Jobs\\Base.mpp\\2</CrossProjectName></PredecessorLink>"
)
BASE = "<SubprojectName>Base.mpp</SubprojectName>" + project(task(1, "Dig"), task(2, "Pour"))
CHAIN = "Dig 2, Pour 1, Build 3: Dig-Pour, Pour-Build"
FORK = "Dig 2, Pour 1, Build 3: Dig-Build, Pour-Build"
READINGS = {
    "Project in Spanish": (
        "Id;Modo de tarea;Nombre de tarea;Duración;Comienzo;Predecesoras;Nivel de esquema;Resumen\n"
        "1;Programada automáticamente;Obra;9 días;lun 01/03/27;;1;Sí\n"
        "2;Programada automáticamente;Cavar;1,5 días?;lun 01/03/27;;2;No\n"
        "3;Programada automáticamente;Verter;4 horas;mar 02/03/27;2CC+0,5 días;2;No\n"
        '4;Programada manualmente;Tapar;1 sem;mar 02/03/27;"2FC+2 días hábiles;3FF-1 día";2;No\n'
        "5;Programada automáticamente;Regar;0 días;mar 02/03/27;4CF;1;No\n",
        "Cavar 1.5, Verter 0.5, Tapar 5, Regar 0: Cavar-Tapar FS+2, Cavar-Verter SS+0.5,"
        " Tapar-Regar SF+0, Verter-Tapar FF-1",
    ),
    "a Spanish textbook": (
        "Actividad;Descripción;Actividades precedentes;Tiempo (semanas)\n"
        "A;Cavar;Ninguna;2\nB;Verter;—;1\nC;Tapar;A y B;1\n",
        "Cavar 10, Verter 5, Tapar 5: Cavar-Tapar, Verter-Tapar",
    ),
    "GanttProject's CSV in Spanish": (
        "ID,Nombre,Fecha de inicio,Fecha de fin,Duración,Antecesores,Número de esquema\n"
        "4,Obra,1/3/27,4/3/27,3,,1\n0,Dig,1/3/27,2/3/27,2,,1.1\n1,Pour,3/3/27,3/3/27,1,0,1.2\n"
        "2,Build,4/3/27,8/3/27,3,1,2\n\n\nID,Nombre,Correo,Teléfono\n0,Ana,,\n",
        CHAIN,
    ),
    "codes for activities": (
        "Activity,Description,Days,Follows\nEXC,Dig,2,\nCON,Pour,1,EXC\nBLD,Build,3,CON\n",
        CHAIN,
    ),
    "IDs under an unknown heading": (
        "Line,Task,Days,Depends on\n2,Dig,2,\n3,Pour,1,2\n1,Build,3,3\n",
        CHAIN,
    ),
    "IDs at the far end": (
        "Task,Days,Depends on,Seq\nDig,2,,10\nPour,1,10,20\nBuild,3,20,30\n",
        CHAIN,
    ),
    "a count that is no ID": (
        "Task,No. of workers,Days,Depends on\nDig,2,2,\nPour,3,1,1\nBuild,1,3,2\n",
        CHAIN,
    ),
    "the sheet's own row numbers": ("Task,Days,After\nDig,2,\nPour,1,2\nBuild,3,3\n", CHAIN),
    "numbered predecessors": (
        "#,Task,Days,Predecessor 1,Predecessor 2\n1,Dig,2,,\n2,Pour,1,,\n3,Build,3,1,2\n",
        FORK,
    ),
    "a repeated heading": (
        "#,Task,Pred,Pred,Days\n1,Dig,,,2\n2,Pour,,,1\n3,Build,1,2,3\n",
        FORK,
    ),
    "a slash": (HEAD + "A,Dig,2,\nB,Pour,1,\nC,Build,3,A/B\n", FORK),
    "a dash": (HEAD + "A,Dig,2,\nB,Pour,1,\nC,Build,3,A-B\n", FORK),
    "links in words": (HEAD + "1,Dig,2,\n2,Pour,1,\n3,Build,3,Steps 1 and 2\n", FORK),
    "a comma in a name": (
        'Task,After\nDig,\n"Pour, level",\nBuild,"Dig, Pour, level"\n',
        "Dig 1, Pour, level 1, Build 1: Dig-Build, Pour, level-Build",
    ),
    "a column of units": (
        "Nº;Tarea;Plazo;Unidad;Tareas previas\n1;Dig;2;semanas;\n2;Pour;4;horas;1\n",
        "Dig 10, Pour 0.5: Dig-Pour",
    ),
    "kinds and lags in columns": (
        "ID,Task,Days,Pred 1,Type 1,Lag 1,Pred 2,Type 2,Lag 2\n1,Dig,2,,,,,,\n"
        "2,Pour,1,1,Start to Start,1,,,\n3,Build,3,1,FS,-1,2,FF,2\n",
        "Dig 2, Pour 1, Build 3: Dig-Build FS-1, Dig-Pour SS+1, Pour-Build FF+2",
    ),
    "links split between two columns": (
        "ID,Task,Days,Predecessors,Successors\n1,Dig,2,,2\n2,Pour,1,,3\n3,Build,3,2,\n",
        CHAIN,
    ),
    "storeys that no link gives away": (
        "ID,Task,Level,Days,Predecessors\n1,Dig,0,2,\n2,Pour,1,1,\n3,Build,1,3,2\n",
        "Dig 2, Pour 1, Build 3: Pour-Build",
    ),
    "storeys in Spanish": (
        "Nº,Tarea,Nivel,Días,Depende de\n1,Dig,1,2,\n2,Pour,2,1,1\n3,Build,3,3,2\n",
        CHAIN,
    ),
    "levels that are an outline": (
        "ID,Task,Level,Days,Predecessors\n1,Base,1,2,\n2,Dig,2,2,\n3,Pour,2,1,\n4,Build,1,3,1\n",
        FORK,
    ),
    "a summary flag alone": (
        "ID,Summary,Name,Days,Predecessors\n1,Yes,Base,2,\n2,No,Dig,2,\n3,No,Pour,1,\n"
        "4,No,Build,3,1\n",
        FORK,
    ),
    "titles with no ID": (HEAD + ",Base,,\n1,Dig,2,\n2,Pour,1,1\n,Shell,,\n3,Build,3,2\n", CHAIN),
    "a parent column": (
        "Name,Parent,Days,Depends on\nBase,,,\nDig,Base,2,\nPour,Base,1,\nBuild,,3,Base\n",
        FORK,
    ),
    "an outline sorted by trade": (
        "ID,Name,Days,Predecessors,Outline Level\n2,Dig,2,,2\n3,Pour,1,,2\n4,Build,3,1,1\n"
        "1,Base,2,,1\n",
        FORK,
    ),
    "WBS codes sorted by trade": (
        "WBS,Name,Days,Predecessors\n1.1,Dig,2,\n1.2,Pour,1,1.1\n2,Build,3,1.2\n1,Base,3,\n",
        CHAIN,
    ),
    "Primavera's two header rows": (
        "task_code,wbs_id,task_name,target_drtn_hr_cnt,pred_list,pred_details\n"
        "Activity ID,WBS Code,Activity Name,Original Duration(h),Predecessors,Predecessor Details\n"
        "A10,P.1,Dig,16,,\nA20,P.1.1,Pour,8,A10,A10: SS 8\n",
        "Dig 2, Pour 1: Dig-Pour SS+1",
    ),
    "Primavera's bands": (
        "Activity ID,Activity Name,Remaining Duration,Original Duration,Predecessors\n"
        "  Civil,,1,3,\n    A10,Dig,0,2,\n    A20,Pour,1,1,A10\n  Civil,,3,3,\n"
        "    A30,Build,3,3,A20\n",
        CHAIN,
    ),
    "XER": (
        xer(
            *(
                "1|2|TT_Task|Dig|20",
                "2|1|TT_Task|Pour|4",
                "3|1|TT_FinMile|Done|",
                "4|1|TT_LOE|Run|9",
            ),
            links=("2|1|PR_SS|10", "3|2|PR_FF|0", "4|1|PR_SS|0", "3|4|PR_FF|0", "1|77|PR_FS|0"),
        ),
        "Dig 2, Pour 0.5, Done 0: Dig-Pour SS+1, Pour-Done FF+0",
    ),
    "GanttProject": (
        gan(
            '<task id="0" name="Dig" duration="2"><depend id="1" type="1" difference="1"/>'
            '<depend id="2" type="3" difference="-1"/></task>'
            '<task id="1" name="Pour" duration="1"/>'
            '<task id="2" name="Done" duration="1" meeting="true"/>'
        ),
        "Dig 2, Pour 1, Done 0: Dig-Done FF-1, Dig-Pour SS+1",
    ),
    "a link between subprojects": (
        project(
            task(1, "Base", more=BASE),
            task(2, "Shell", more=project(task(1, "Build", more=ACROSS))),
        ),
        "Dig 1, Pour 1, Build 1: Pour-Build",
    ),
}
NOTES = {
    "Elapsed days, as in row 2": HEAD + "1,Cure,3ed,\n2,Strike,1d,1\n",
    "Elapsed days, as in row 3": HEAD + "1,Pour,1d,\n2,Strike,1d,1FC+3 díast\n",
    "'2 shifts' in row 2 ('Dig') is not known": HEAD + "1,Dig,2 shifts,\n",
    "'1-2' in row 4 ('Build') is read as a lag": HEAD + "1,Dig,2,\n2,Pour,1,\n3,Build,3,1-2\n",
    "links count rows, with row 2 as 1": "Task,After\nDig,\nPour,1\n",
    "such as '9' in row 2": "ID,Task,Predecessors,Successors\n1,Dig,,9\n2,Pour,1,\n",
    "No durations were found": "Task,After\nDig,\nPour,Dig\n",
    "no name, such as row 3": HEAD + "1,Dig,2,\n2,,1,1\n3,Build,3,2\n",
    "'Level' is taken for outline levels": READINGS["levels that are an outline"][0],
    "row 2 ('Shell'), so it is taken for a summary": "Task,Outline Level,After\nShell,,\nDig,1,\n",
    "row 2 ('Dig'), so it is taken for a step": "Task,Outline Level,After\nDig,,\nPour,1,1\n",
    "'Nivel' is not taken to show summary rows": READINGS["storeys in Spanish"][0],
    "refer to the column 'Line'": READINGS["IDs under an unknown heading"][0],
    "1 level-of-effort": READINGS["XER"][0],
    "1 cross-project link": READINGS["XER"][0],
    "may be cut short": xer("1|1|TT_Task|Dig|8", end=""),
    "kept in another file": project(task(1, "Shell", more="<IsSubproject>1</IsSubproject>")),
}
REFUSED = {
    "linked to 'A-C'": HEAD + "A,Dig,2,\nB,Pour,1,\nC,Build,3,\nD,Roof,1,A-C\n",
    "is Primavera XML": '<?xml version="1.0"?><APIBusinessObjects><Project/></APIBusinessObjects>',
    "GNOME Planner": gan('<task id="1" name="Dig" work="28800"/>'),
    "link to '9'": gan('<task id="1" name="Dig"><depend id="9"/></task>'),
    "entities": '<!DOCTYPE p [<!ENTITY a "b">]><project><tasks>&a;</tasks></project>',
    "lists links, but not steps": "Predecessor,Successor,Relationship Type\nA10,A20,FS\n",
    "damaged line in its TASK table": xer("1|1|TT_Task|Dig\nthe trench|8"),
    "limit of 2,000 steps": xer(*["1|1|TT_Task|Dig|8"] * 4001),
    "limit of 20,000 links": xer("1|1|TT_Task|Dig|8", links=["1|1|PR_FS|0"] * 20_001),
}


@pytest.mark.parametrize("name", READINGS)
def test_a_schedule_is_known_for_one_and_reads_rightly(name, saved):
    content, expected = READINGS[name]
    assert told(read_file(saved(content)).job) == expected


@pytest.mark.parametrize("note", NOTES)
def test_a_doubt_is_told(note):
    assert note in " ".join(read(NOTES[note]).notes)


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause, saved):
    assert cause in run("relay", "import", saved(REFUSED[cause])).refusal()


def test_a_list_with_a_hint_of_links_is_still_a_list():
    source = source_from("week.csv", b"Task,Needs,After school\nSwim,Towel,yes\n")
    assert kind_of(source) is Kind.LIST


def test_spanish_lengths():
    written = {
        "2 días?": 2, "3 sem.": 15, "2s": 10, "1 mes": 20, "2 meses": 40, "4 horas": 0.5,
        "30 minutos": 0.0625, "1 año": 260, "2 semanas naturales": 14, "48 horast": 2,
        "3 días laborables": 3, "2 a 3 días": 3, "1 quincena": 10, "01/03/2027": None,
        "#DIV/0!": None,
    }  # fmt: skip
    assert {text: days_in(text) for text in written} == written


def test_chosen_columns_overrule_the_guesses(saved):
    path = saved("Alpha,Beta,Gamma,Delta\nx,Dig,2,\ny,Pour,1,x\n")
    chosen = ("id=Alpha", "text=Beta", "duration=Gamma", "predecessors=Delta")
    job = run("relay", "import", path, "--json", *(f"--column={one}" for one in chosen)).json
    assert (job["total_days"], job["reading"]["columns"]["predecessors"]) == (3, "Delta")
    outlined = READINGS["levels that are an outline"][0]
    assert len(read(outlined, level=None).job.steps) == 4


def test_every_bad_row_is_told_at_once():
    rows = f"1,Dig,1,9\n2,Pour,1,3\n3,Build,1,2\n3,Roof,1,\n5,{'Long ' * 99},1,\n6,Paint,1,8;7\n"
    with pytest.raises(BadRowsError, match="and 3 more faults") as refusal:
        read(HEAD + rows)
    blamed = [sorted(fault.rows) for fault in refusal.value.faults]
    assert blamed == [[3, 4], [2], [4, 5], [6], [7], [7]]


@pytest.mark.parametrize(("link", "pour"), [("1FF", 8), ("1SF+7d", 5)])
def test_a_link_to_a_summarys_finish_holds_only_its_last_step(link, pour):
    job = read(f"{HEAD}1,Order,10d,\n2,Base,,{link}\n3,  Dig,4d,\n4,  Pour,2d,3\n").job
    starts = {bar.step.title: bar.start for bar in schedule(job.steps, job.links).bars}
    assert starts == {"Order": 0, "Dig": 0, "Pour": pour}


def test_a_column_of_junk_is_refused_without_reading_it_all():
    rows = "".join(f"{n},Step {n},1,x{'-' * 280}q{n}\n" for n in range(1, 1001))
    with pytest.raises(GameError, match=r"^row 2 .* no row .*; and over 500 more faults"):
        read(HEAD + rows)
