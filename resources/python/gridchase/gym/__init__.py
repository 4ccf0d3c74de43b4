"""Gymnasium environments, as in gymnasium.make("gridchase.gym:Gridchase-v0", mode="ghost")."""

import gymnasium

from gridchase.gym.batch import Task
from gridchase.gym.single import ChasersEnv, FencesEnv, GridchaseEnv

ACTIONS, PLANES = Task.CAT.actions, Task.CAT.planes
COST_OF_A_LIFE = 100

__all__ = ["ACTIONS", "COST_OF_A_LIFE", "PLANES", "ChasersEnv", "FencesEnv", "GridchaseEnv"]

gymnasium.register("Gridchase-v0", "gridchase.gym:GridchaseEnv", max_episode_steps=2000,
                   vector_entry_point="gridchase.gym.vector:GridchaseVectorEnv")
gymnasium.register("GridchaseFences-v0", "gridchase.gym:FencesEnv", max_episode_steps=20_000,
                   vector_entry_point="gridchase.gym.vector:FencesVectorEnv")
gymnasium.register("GridchaseChasers-v0", "gridchase.gym:ChasersEnv", max_episode_steps=2000,
                   vector_entry_point="gridchase.gym.vector:ChasersVectorEnv")
