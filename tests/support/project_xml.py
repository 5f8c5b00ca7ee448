"""Small Microsoft Project files."""


def project(*tasks):
    return f"<Project><Tasks>{''.join(tasks)}</Tasks></Project>"


def task(uid, name, *needs, more="", kind=1):
    links = "".join(
        f"<PredecessorLink><PredecessorUID>{n}</PredecessorUID><Type>{kind}</Type></PredecessorLink>"
        for n in needs
    )
    return f"<Task><UID>{uid}</UID><ID>{uid}</ID><Name>{name}</Name>{more}{links}</Task>"
