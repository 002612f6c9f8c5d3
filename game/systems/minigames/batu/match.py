"""These systems run the ball's flight and the phases of the match."""

from game.components.minigames.attempt import Attempt
from game.components.minigames.batu import (
    PLAYER,
    RIVAL,
    Athlete,
    Ball,
    Bounced,
    Match,
    Scored,
    Struck,
    Tossed,
)
from game.content.minigames.batu import batu_figures
from game.content.story_controls import STORY_RATE, story_ticks
from game.engine.world import System, World
from game.systems.minigames.batu.athletes import head_for
from game.systems.minigames.batu.flight import ahead, is_in_half, landing

SOFTEST_BOUNCE = 50.0  # pixels per second
ROLLS_ON = 0.4  # the share of its speed along the floor that a bounce leaves


class TossSystem(System):
    """Each point opens with a toss to the host, from the middle of the court."""

    def process(self, world: World) -> None:
        match, ball, figures = world.single(Match), world.single(Ball), batu_figures()
        toss = figures.toss
        match.age += 1
        if world.single(Attempt).result:
            return
        if match.phase == "point" and match.age >= story_ticks(figures.ending.pause):
            match.phase, match.age, match.rally = "waiting", 0, 0
            ball.x, ball.y = 0.0, toss.height
        elif match.phase == "waiting" and match.age >= story_ticks(toss.after):
            match.phase, match.age, match.last_striker = "rally", 0, RIVAL
            drift = toss.least_drift + (toss.most_drift - toss.least_drift) * world.chance.random()
            ball.vx, ball.vy, ball.pace = RIVAL * drift, toss.rise, 1.0
            world.emit(Tossed())


class FlightSystem(System):
    def process(self, world: World) -> None:
        ball, figures = world.single(Ball), batu_figures().ball
        if world.single(Match).phase == "waiting":
            return
        if ball.clings:
            ball.clings -= 1
            return
        ball.x, ball.y, ball.vy = ahead(ball, ball.pace / STORY_RATE)
        if ball.y <= figures.radius:
            is_bounce = ball.vy < -SOFTEST_BOUNCE
            if is_bounce:
                ball.x = landing(ball)
                world.emit(Bounced(ball.x))
            ball.y, ball.vx, ball.pace = figures.radius, ball.vx * ROLLS_ON, 1.0
            ball.vy = -ball.vy * figures.bounce if is_bounce else 0.0


class RallySystem(System):
    def process(self, world: World) -> None:
        match, score = world.single(Match), batu_figures().score
        for struck in world.events_of(Struck):
            match.rally, match.last_striker = match.rally + 1, struck.side
            match.longest_rally = max(match.longest_rally, match.rally)
            if struck.side == PLAYER:
                world.single(Attempt).score += score.stroke + score.smash * struck.is_smash


class PointSystem(System):
    """The point is lost by the side where the ball lands, or by whoever sent it out."""

    def process(self, world: World) -> None:
        match, attempt, figures = world.single(Match), world.single(Attempt), batu_figures()
        if match.phase != "rally" or not (bounces := world.events_of(Bounced)):
            return
        half = RIVAL if bounces[0].x > 0 else PLAYER
        is_out = not is_in_half(bounces[0].x, half)
        winner = -match.last_striker if is_out else -half
        match.phase, match.age = "point", 0
        world.emit(Scored(winner, is_out))
        if winner == PLAYER:
            match.player_points += 1
            attempt.score += figures.score.point
        else:
            match.rival_points += 1
        if match.player_points == figures.first_to:
            attempt.score += figures.score.lead * (match.player_points - match.rival_points)
            attempt.end("won")
        elif match.rival_points == figures.first_to:
            attempt.end("lost")


class GreetingSystem(System):
    """After the match the two meet at the line."""

    def process(self, world: World) -> None:
        if world.single(Attempt).result:
            for _, athlete in world.query(Athlete):
                head_for(athlete, athlete.side * batu_figures().ending.meet_at)
