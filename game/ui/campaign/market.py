"""The screen between bouts: the next rival, the team, and what gold can buy."""

from functools import partial
from typing import TYPE_CHECKING

from game.content.campaign import campaign
from game.modes.campaign.matchups import matchups
from game.modes.campaign.run import Choice, Run
from game.modes.campaign.team import Member
from game.render.colour import rgba
from game.render.overlay import RIGHT, Box, Overlay
from game.render.scene import Scene
from game.roster import class_name
from game.ui import theme
from game.ui.campaign import pieces
from game.ui.campaign.camp import GAP, CampStage, Key, Layout, Spot
from game.ui.campaign.card import draw_member_card
from game.ui.campaign.pieces import add_fitted, columns
from game.ui.menus.confirm import ConfirmMenu
from game.views.camp import parade

if TYPE_CHECKING:
    from game.ui.campaign.run_flow import RunFlow

TEAM, OFFERS, PLATES, BUTTON, BARS = 202, 158, 42, 25, 15  # heights
SOUNDS = {"recruit": "story_join", "train": "story_level", "heal": "fight_heal", "reroll": "story_item"}
ICONS = {"train": "arrow", "heal": "healing"}


class MarketStage(CampStage):
    def __init__(self, flow: "RunFlow") -> None:
        super().__init__(flow.shell)
        self.flow = flow
        self._stalls = self.run.offers  # a recruit leaves its stall empty, so a second click buys nobody
        self._shown = (self.run.rival.team[0], 1)
        self.put_cursor(("offer", 0))

    @property
    def run(self) -> Run:
        return self.flow.run

    def tick(self) -> None:
        self.measure((*self.run.offers, *self.run.team))

    # Choosing

    def spots(self) -> list[list[Spot]]:
        run, texts, size = self.run, self.texts, campaign().team_size
        about = texts(f"campaign.about_{run.rival.school}")
        rivals = [
            Spot(("rival", n), (n + 0.5) / len(run.rival.team), about, None, member, 1)
            for n, member in enumerate(run.rival.team)
        ]
        own = [
            [
                self._spot((act, n), (n + 0.5) / size, Choice(act, n), member)
                for n, member in enumerate(run.team)
            ]
            for act in ("dismiss", "train", "heal")
        ]
        count = campaign().market.offers + 2
        offers = [
            self._spot(("offer", n), (n + 0.5) / count, Choice("recruit", run.offers.index(member)), member)
            if member in run.offers
            else Spot(
                ("offer", n), (n + 0.5) / count, texts("campaign.recruited", name=member.name), None, member
            )
            for n, member in enumerate(self._stalls)
        ]
        onward = texts("campaign.hint_place") if run.team else texts("campaign.refused_no_team")
        offers.append(self._spot(("reroll",), 1 - 1.5 / count, Choice("reroll"), None))
        offers.append(Spot(("go",), 1 - 0.5 / count, onward, self.go_on))
        return [rivals, *own, offers]

    def _spot(self, key: Key, across: float, choice: Choice, member: Member | None) -> Spot:
        reason, price = self.run.refusal(choice), abs(self.run.price(choice))
        hint = self.texts(
            f"campaign.refused_{reason}" if reason else f"campaign.hint_{choice.act}",
            price=price,
            name=member and member.name,
            level=member and member.level + 1,
            wound=member and round(100 * member.wound),
        )
        accept = partial(self._ask_to_dismiss if choice.act == "dismiss" else self._buy, choice)
        return Spot(key, across, hint, None if reason else accept, member)

    def _buy(self, choice: Choice) -> None:
        self.shell.sound(SOUNDS.get(choice.act, "menu_accept"))
        if self.flow.choose(choice) and choice.act == "reroll":
            self._stalls = self.run.offers

    def _ask_to_dismiss(self, choice: Choice) -> None:
        name, price = self.run.team[choice.number].name, -self.run.price(choice)
        self.shell.sound("menu_accept")
        dismiss = partial(self._buy, choice)
        self.shell.open(ConfirmMenu(self.shell, "campaign.dismiss_title", dismiss, name=name, price=price))

    def go_on(self) -> None:
        if self.run.team:
            self.shell.sound("menu_accept")
            self.flow.show_placing()
        else:
            self.put_cursor(("go",))
            self.refuse()

    # The picture

    def scene(self, aspect: float, blend: float) -> Scene:
        member, side = self._shown
        rivals = self.run.rival.team
        lit = rivals.index(member) if side and member in rivals else None
        return parade(rivals, self.flow.colour(1), "ready", self.stand, aspect, self.seconds(blend), lit)

    def draw(self, overlay: Overlay, blend: float) -> None:
        layout, focus, self.boxes = Layout.of(overlay), self.focus, {}
        if focus.member:
            self._shown = focus.member, focus.side
        main, (member, side) = layout.main, self._shown
        offers = main._replace(y=main.bottom - OFFERS, height=OFFERS)
        team = main._replace(y=offers.y - GAP - TEAM, height=TEAM)
        self.flow.draw_status(overlay, layout.status)
        self._draw_rival(overlay, main._replace(height=team.y - GAP - main.y), focus.key)
        self._draw_team(overlay, team, focus.key)
        self._draw_offers(overlay, offers, focus.key)
        rivals = self.run.lineup.teams[1 - side]
        draw_member_card(overlay, layout.card, member, rivals, rgba(self.flow.colour(side)), self.texts)
        self.draw_foot(overlay, layout.foot, "campaign.help_market")

    def _draw_rival(self, overlay: Overlay, box: Box, focus: Key) -> None:
        texts, team, (shown, side) = self.texts, self.run.rival.team, self._shown
        colour = theme.GOLD if team[0].is_champion else rgba(self.flow.colour(1))
        title = texts("campaign.next_rival", name=self.flow.team_name(1))
        tag = Box(box.x, box.y, min(box.width, overlay.text_width(title, theme.KEY) + 28), 28)
        theme.draw_panel(overlay, tag, colour)
        overlay.add_text(title, *tag.centre, theme.KEY, colour, room=tag.width - 16)
        width = box.width * len(team) / campaign().team_size
        plates = Box(box.centre[0] - width / 2, box.bottom - PLATES, width, PLATES)
        theme.draw_panel(overlay, plates)
        self.set_stand(overlay, plates._replace(y=box.y + 22, height=plates.y - box.y - 22))
        for number, (member, plate) in enumerate(zip(team, columns(plates.inset(3), len(team)), strict=True)):
            self.boxes["rival", number] = plate._replace(y=tag.bottom, height=plate.bottom - tag.bottom)
            if focus == ("rival", number):
                theme.draw_button(overlay, plate, theme.GOLD, lit=True)
            x, ink = plate.centre[0], theme.GOLD if member.is_champion else theme.WHITE
            add_fitted(overlay, member.name, x, plate.y + 10, pieces.NAME, ink, plate.width)
            add_fitted(
                overlay, class_name(member.kind, texts), x, plate.y + 27, theme.TINY, theme.TEXT, plate.width
            )
            reach = min(46, plate.width / 2 - 10)
            pieces.draw_level(overlay, x - reach, plates.y - 14, member.level, colour, floating=True)
            if edge := (0 if side else matchups().edge(shown.kind, member.kind)):
                overlay.add_shape(Box.around(x + reach, plates.y - 14, 22, 22), theme.GLASS, radius=11)
                pieces.draw_edge(overlay, x + reach, plates.y - 14, edge, 14)

    def _draw_team(self, overlay: Overlay, box: Box, focus: Key) -> None:
        run, texts, size = self.run, self.texts, campaign().team_size
        title = f"{self.flow.team_name(0)}  {len(run.team)}/{size}"
        inner = pieces.draw_section(overlay, box, title, rgba(self.flow.colour(0)))
        pieces.draw_rows(overlay, box.right - 4, box.y + 16, run.team, self.texts)
        if not run.team:
            welcome = texts("campaign.welcome")
            for number, line in enumerate(overlay.wrap(welcome, theme.BODY, min(620, inner.width - 30))):
                overlay.add_text(line, inner.centre[0], inner.y + 44 + 25 * number, theme.BODY, theme.WHITE)
            return
        for number, column in enumerate(columns(inner, size)):
            if number >= len(run.team):
                pieces.draw_empty_tile(overlay, column)
                continue
            member, tile = run.team[number], column._replace(height=column.height - BARS - 2 * BUTTON - 5)
            self.boxes["dismiss", number] = tile
            pieces.draw_tile(overlay, tile, member, texts, lit=focus == ("dismiss", number))
            pieces.draw_edges(overlay, tile, member, run.rival.team)
            pieces.draw_bars(overlay, tile._replace(y=tile.bottom + 3), member)
            for order, choice in enumerate((Choice("train", number), Choice("heal", number))):
                key, reason = (choice.act, number), run.refusal(choice)
                top = tile.bottom + BARS + 2 + order * (BUTTON + 3)
                button = self.boxes[key] = tile._replace(y=top, height=BUTTON)
                price = run.price(choice) if reason in (None, "no_gold") else None
                label = texts(f"campaign.{reason if price is None else choice.act}")
                pieces.draw_purchase(
                    overlay, button, ICONS[choice.act], label, price, lit=focus == key, can_pay=not reason
                )

    def _draw_offers(self, overlay: Overlay, box: Box, focus: Key) -> None:
        run, texts = self.run, self.texts
        inner = pieces.draw_section(overlay, box, texts("campaign.offers"), theme.GOLD)
        gold = campaign().gold
        income = texts("campaign.interest", every=gold.interest_every, most=gold.most_interest)
        overlay.add_text(
            income, box.right - 14, box.y + 16, theme.TINY, theme.MUTED, align=RIGHT, room=box.width - 110
        )
        *stalls, reroll, go = columns(inner, campaign().market.offers + 2)
        for number, (member, stall) in enumerate(zip(self._stalls, stalls, strict=False)):
            self.boxes["offer", number], lit = stall, focus == ("offer", number)
            if member not in run.offers:
                pieces.draw_empty_tile(overlay, stall, lit=lit)
                overlay.add_icon("tick", *stall.centre, 28, theme.faint(theme.GOOD, 0.6))
                continue
            price = run.price(Choice("recruit", run.offers.index(member)))
            tile, y = stall._replace(height=stall.height - 22), stall.bottom - 9
            pieces.draw_tile(overlay, tile, member, texts, lit=lit, dim=price > run.gold)
            pieces.draw_edges(overlay, tile, member, run.rival.team)
            pieces.draw_price(overlay, stall.centre[0] + 16, y, price, can_pay=price <= run.gold)
        self.boxes["reroll",], self.boxes["go",] = reroll, go
        price, x = run.price(Choice("reroll")), reroll.centre[0]
        theme.draw_button(overlay, reroll, theme.GOLD, lit=focus == ("reroll",))
        overlay.add_icon("dice", x, reroll.y + 36, 36, theme.TEXT)
        overlay.add_text(
            texts("campaign.reroll"), x, reroll.y + 74, pieces.NAME, theme.WHITE, room=reroll.width - 6
        )
        pieces.draw_price(overlay, x + 16, reroll.y + 99, price, can_pay=price <= run.gold)
        pieces.draw_action(overlay, go, texts("campaign.place"), lit=focus == ("go",), is_main=bool(run.team))
