"""Trains a small policy for Quick Duels with PyTorch, and then enters it in an SPRT against its opponent.

    python3 train_policy.py policy.pt

It needs PyTorch and Kessel's Python package. See docs/python.md.
"""

import argparse
import subprocess
import sys

import numpy as np
import torch
from torch import nn

import kessel

GAME = "duels:variant=quick"
GAMES_AT_ONCE = 256
STEPS_PER_UPDATE = 12
WIDTH = 64
LEARNING_RATE = 0.003
ENTROPY_BONUS = 0.01
GAE_LAMBDA = 0.9


class Policy:
    """Gives each legal move a logit from the position and that move's own features, and the position a value."""

    def __init__(self, observation_size: int, move_size: int) -> None:
        self.trunk = nn.Sequential(nn.Linear(observation_size, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH))
        self.move = nn.Linear(move_size, WIDTH)
        self.logit = nn.Sequential(nn.ReLU(), nn.Linear(WIDTH, 1))
        self.value = nn.Sequential(nn.ReLU(), nn.Linear(WIDTH, 1), nn.Sigmoid())
        self.layers = nn.ModuleList([self.trunk, self.move, self.logit, self.value])

    def __call__(self, observations: torch.Tensor, moves: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        context = self.trunk(observations)
        return self.logit(context.unsqueeze(-2) + self.move(moves)).squeeze(-1), self.value(context).squeeze(-1)


def judge(policy: Policy, step: kessel.Step) -> tuple[torch.distributions.Categorical, torch.Tensor]:
    logits, values = policy(torch.from_numpy(step.observations), torch.from_numpy(step.move_features))
    legal_logits = logits.masked_fill(~torch.from_numpy(step.action_masks), -torch.inf)
    return torch.distributions.Categorical(logits=legal_logits), values


def train(file: str, opponent: str, updates: int) -> None:
    """Advantage actor-critic, with generalised advantage estimation (Schulman et al., 2016)."""
    torch.manual_seed(1)
    with kessel.BatchEnv(GAME, GAMES_AT_ONCE, opponent=opponent, move_features=True) as env:
        sizes = (env.observation_size, env.move_size)
        policy = Policy(*sizes)
        optimizer = torch.optim.Adam(policy.layers.parameters(), LEARNING_RATE)
        step = env.reset(seed="training")
        scores: list[float] = []
        for update in range(1, updates + 1):
            rollout = []
            for _ in range(STEPS_PER_UPDATE):
                choices, values = judge(policy, step)
                actions = choices.sample()
                step = env.step(actions.numpy())
                ended = step.terminations | step.truncations
                scores.extend(step.rewards[ended])
                rollout.append((choices, actions, values, torch.from_numpy(step.rewards), torch.from_numpy(ended)))

            target = judge(policy, step)[1].detach()
            losses = []
            for choices, actions, values, rewards, is_last in reversed(rollout):
                target = torch.where(is_last, rewards, target)
                advantage = target - values
                gain = choices.log_prob(actions) * advantage.detach() + ENTROPY_BONUS * choices.entropy()
                losses.append(advantage**2 - gain)
                target = torch.lerp(values.detach(), target, GAE_LAMBDA)
            optimizer.zero_grad()
            torch.stack(losses).mean().backward()
            optimizer.step()

            if update % 25 == 0:
                print(f"Update {update}: it scored {np.mean(scores):.1%} in {len(scores)} games.", flush=True)
                scores.clear()
    torch.save({"sizes": sizes, "weights": policy.layers.state_dict()}, file)


def play(file: str) -> None:
    saved = torch.load(file)
    policy = Policy(*saved["sizes"])
    policy.layers.load_state_dict(saved["weights"])

    def choose(turn: kessel.Turn) -> int:
        logits, _ = policy(torch.from_numpy(turn.observation), torch.from_numpy(turn.move_features))
        return int(logits.argmax())

    with torch.no_grad():
        kessel.run_agent(choose)


def enter_sprt(file: str, opponent: str) -> int:
    agent = f'external:command="{sys.executable}" "{__file__}" "{file}" --play'
    arguments = ["sprt", GAME, "--agents", agent, opponent, "--elo0", "0", "--elo1", "20", "--workers", "1"]
    return subprocess.call([*kessel.command(), *arguments])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", help="where the policy is saved")
    parser.add_argument("--opponent", default="random", help="an agent's spec (default: random)")
    parser.add_argument("--updates", type=int, default=150, help="steps of gradient descent (default: 150)")
    parser.add_argument("--play", action="store_true", help="play the saved policy as an outside agent")
    options = parser.parse_args()
    # The network is too small to gain from more.
    torch.set_num_threads(1)
    if options.play:
        play(options.file)
    else:
        train(options.file, options.opponent, options.updates)
        sys.exit(enter_sprt(options.file, options.opponent))


if __name__ == "__main__":
    main()
