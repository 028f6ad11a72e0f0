"""A policy for Stable-Baselines3 that plays Tetris by the `placements` of its observation."""

from __future__ import annotations

from typing import Any

import torch
from gymnasium import spaces
from stable_baselines3.common.policies import MultiInputActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor, create_mlp
from stable_baselines3.common.type_aliases import Schedule
from torch import nn

# Low enough that a softmax gives it no chance at all.
ILLEGAL_SCORE = -1e4


class PlacementScores(BaseFeaturesExtractor):
    def __init__(self, space: spaces.Space[Any], layers: list[int]) -> None:
        if not isinstance(space, spaces.Dict) or not {"placements", "action_mask"} <= space.keys():
            raise ValueError("PlacementPolicy needs a dict with placements and action_mask, as agon/Tetris-v1 gives")
        count, width = space["placements"].shape or ()
        super().__init__(space, count)
        self.network = nn.Sequential(*create_mlp(width, 1, layers, nn.Tanh))

    def forward(self, observations: dict[str, torch.Tensor]) -> torch.Tensor:
        legal = observations["action_mask"].nonzero(as_tuple=True)
        scores = self.network(observations["placements"][legal] * PlacementPolicy.SCALE)[:, 0]
        return torch.full_like(observations["action_mask"], ILLEGAL_SCORE).index_put(legal, scores)


class PlacementPolicy(MultiInputActorCriticPolicy):
    """One small network scores each legal placement, and the scores are the logits. It never plays an illegal one.

    The critic is a second such network: a position is worth as much as its best placement. `net_arch` lists the widths
    of their hidden layers.
    """

    SCALE = 0.1
    """Brings the counts near to the size of other features."""

    def __init__(self, *args: Any, net_arch: list[int] | None = None, **kwargs: Any) -> None:
        kwargs.setdefault("features_extractor_kwargs", {"layers": net_arch or [32, 32]})
        kwargs.update(features_extractor_class=PlacementScores, share_features_extractor=False, net_arch=[])
        super().__init__(*args, **kwargs)

    def _build(self, lr_schedule: Schedule) -> None:
        super()._build(lr_schedule)
        self.add_module("action_net", nn.Identity())
        self.add_module("value_net", nn.AdaptiveMaxPool1d(1))
        self.optimizer.param_groups[0]["params"] = list(self.parameters())
