"""Kessel's games as environments, and Python functions as its agents. See docs/python.md."""

from .agent import Turn, run_agent
from .batch_env import BatchEnv
from .connection import KesselError
from .env import Env
from .games import Step
from .locate import command

__all__ = ["BatchEnv", "Env", "KesselError", "Step", "Turn", "command", "run_agent"]
