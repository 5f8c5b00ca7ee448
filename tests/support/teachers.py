"""A teacher who fills in the page's forms over HTTP, and a school with something on every page."""

from dataclasses import dataclass
from html.parser import HTMLParser

import httpx

from support.classes import hand_in, new_class
from support.servers import PASSWORD
from tasksorter.content.catalogue import load_catalogue
from tasksorter.rules.cards import Box
from tasksorter.server.classes import material
from tasksorter.server.teach.card_drafts import CardDraft, PackDraft
from tasksorter.server.teach.guards import form_token
from tasksorter.server.teach.routing import PAGES
from tasksorter.server.teach.schedule_drafts import ScheduleDraft
from tasksorter.server.teach.shelf import Shelf


class Page(HTMLParser):
    """A page as a browser would read it: its words, its tags, and what its fields hold."""

    def __init__(self, response):
        super().__init__()
        self.status, self.path = response.status_code, response.url.path.removeprefix("/teach")
        self.pieces, self.tags, self.fields = [], [], {}
        self.feed(response.text)
        self.text = " ".join(self.pieces)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.tags.append((tag, found))
        if tag == "select":
            self._select = found["name"]
        elif tag == "option" and ("selected" in found or self._select not in self.fields):
            self.fields[self._select] = [found["value"]]
        elif tag == "input" and (
            found.get("type") not in ("radio", "checkbox") or "checked" in found
        ):
            self.fields.setdefault(found["name"], []).append(found.get("value", ""))

    def handle_data(self, data):
        self.pieces += [data.strip()] * bool(data.strip())


class Visitor:
    """A browser with no session."""

    def __init__(self, server, **headers):
        self.server = server
        self.http = httpx.Client(
            base_url=server.address, headers=headers, trust_env=False, verify=False, timeout=60
        )

    @property
    def token(self):
        if "teach" not in self.http.cookies:
            self.get("/sign-in")
        return form_token(self.http.cookies["teach"])

    def get(self, path, **options):
        return self.http.get(f"/teach{path}", follow_redirects=True, **options)

    def page(self, path):
        return Page(self.get(path))

    def send(self, path, fields=(), files=None, **more):
        data = {"token": self.token, **dict(fields), **more}
        return Page(self.http.post(f"/teach{path}", data=data, files=files, follow_redirects=True))


def signed_in_teacher(server):
    server.services.teacher.set_password(PASSWORD)
    teacher = Visitor(server)
    assert teacher.send("/sign-in", password=PASSWORD).path == ""
    return teacher


@dataclass
class School:
    ids: dict
    pupil: object  # a signed-in `Caller`

    def path(self, page):
        kind = page.path.split("/")[1] if page.path else ""
        return page.path.replace(":path", "").format(**self.ids, key=self.ids.get(kind), rest="x")

    def paths(self, method):
        return [self.path(page) for page in PAGES if page.method == method]


def full_school(teacher, words):
    """`words` are the name of the class, a pupil, a pack, a card, its reason, a step and a file."""
    services = teacher.server.services
    made, pupil = new_class(teacher.server, words)
    services.classes.rename(made.id, words)
    shelf = Shelf(services.database, services.policy)
    cards = [CardDraft(text=words, tray="now", why=words, family=words, trap="quiet-deadline")]
    pack = PackDraft(title=words, cards=(*cards, CardDraft(text="-", tray="drop", why="-")))
    rows = (("Task Name", "Predecessors", "Why"), (words, "", ""), ("-", "1", words))
    schedule = ScheduleDraft(title=words, rows=rows)
    relay = services.work.set(made.id, material.from_job(schedule.job()), None)
    hand_in(pupil, relay, wrong=[0])
    work = services.work.set(made.id, material.from_pack(pack.pack(), False), None)
    hand_in(pupil, work, wrong=[0, 1])
    services.work.set(made.id, material.from_job(load_catalogue().relay_jobs[1][0]), None)
    live = services.live.open(made.id, material.for_live(pack.pack())).round
    services.live.step(made.id, 0)
    pupil.ok("POST", "/class/live/answers", {"round": live.id, "number": 1, "box": Box.DROP})
    for step in (1, 2):
        services.live.step(made.id, step)
    file = ("cards.csv", f"Text\tTray\tWhy\n{words}\tDo Now\t{words}\n")
    ids = {
        "class_id": made.id,
        "pupil_id": pupil.pupil.id,
        "work_id": work.id,
        "relay": relay.id,
        "packs": shelf.add(pack),
        "schedules": shelf.add(schedule),
        "uploads": teacher.send("/uploads", files={"file": file}).path.rpartition("/")[2],
    }
    return School(ids, pupil)
