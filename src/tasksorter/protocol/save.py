"""`save.json`. Its fields are the profile's, so renaming one needs a new format and a migration."""

from tasksorter.language import message
from tasksorter.protocol.documents import Document, Json
from tasksorter.rules.profile import Profile
from tasksorter.validation import Schema, validated

_ADDED_FIELDS = ("bests", "hero", "sites")


class _SaveFile(Schema):
    profile: Profile


def _write(profile: Profile) -> Json:
    """Fields that 0.1.0 lacks are left out while empty, so its saves keep their sync digests."""
    unpaid = {n: {"prize_paid_on"} for n, boss in profile.bosses.items() if not boss.prize_paid_on}
    unused: Json = {f: True for f in _ADDED_FIELDS if getattr(profile, f) == getattr(SAVE.empty, f)}
    unused["bosses"] = unpaid
    return _SaveFile(profile=profile).model_dump(mode="json", exclude={"profile": unused})


SAVE = Document(
    title=message("save"),
    version=1,
    empty=Profile(),
    read=lambda data: validated(_SaveFile, data).profile,
    write=_write,
)
