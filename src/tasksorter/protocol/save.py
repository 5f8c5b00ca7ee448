"""`save.json`. Its fields are the profile's, so renaming one needs a new format and a migration."""

from tasksorter.language import message
from tasksorter.protocol.documents import Document
from tasksorter.rules.profile import Profile
from tasksorter.validation import Schema, validated


class _SaveFile(Schema):
    profile: Profile


SAVE = Document(
    title=message("save"),
    version=1,
    empty=Profile(),
    read=lambda data: validated(_SaveFile, data).profile,
    # Without an empty `bests`, a save and its sync digest are the same as the first release wrote.
    write=lambda profile: _SaveFile(profile=profile).model_dump(
        mode="json", exclude=None if profile.bests else {"profile": {"bests"}}
    ),
)
