from support.clocks import FakeTime
from support.cores import opened
from tasksorter.diagnostics.relay_bot import RelayBot


def test_only_a_new_players_first_job_never_has_a_change_order():
    def changed(core):
        core.new_seed = iter(range(30)).__next__
        return sum(bool(core.relay_spec(1).jobs[0].change_order) for _ in range(30))

    with opened(FakeTime()) as core:
        relay = core.start_relay(core.relay_spec(1))
        relay.moves += RelayBot(900).play(relay.game)
        assert changed(core) == 0
        core.new_seed = lambda: 1
        core.finish_relay(relay)
        assert changed(core) > 0
