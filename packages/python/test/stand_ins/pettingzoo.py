"""The two base classes, for machines without PettingZoo. Ours inherit nothing that the tests call."""


class ParallelEnv:
    pass


class AECEnv:
    pass
