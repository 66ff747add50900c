from campaigns.acts import Act
from campaigns.rules.outcomes import event
from combat.models import Flag, Handout, Npc, NpcSkill, Scenario, Yield
from sheets.commands import ledger
from sheets.commands.characters import create_character
from sheets.models import Character, Condition, Grant, HouseRules, Item, Outline, Route, Standing
from sheets.rules import edits
from sheets.rules.catalogue import SLOTS, Catalogue
from sheets.rules.moves import Direction, move_to
from sheets.store import load_catalogue, load_sheet, save_sheet
from tsukiyono.catalogue_file import schema


def import_catalogue(act: Act, file: schema.CatalogueFile) -> None:
    _settings(act, file.settings)
    items = {
        key: _item(act, key, kind, entry)
        for kind, table in schema.ITEM_TABLES.items()
        for key, entry in getattr(file, table).items()
    }
    outlines = {key: _outline(act, key, entry, items) for key, entry in file.outlines.items()}
    for key, entry in file.outlines.items():
        _routes(act, outlines[key], entry, outlines, items)
    characters = {key: _character(act, key, entry) for key, entry in file.characters.items()}
    catalogue = load_catalogue(act.campaign)
    for key, pc in file.characters.items():
        _sheet(act, characters[key], pc, catalogue)
    for key, scenario in file.scenarios.items():
        _scenario(act, key, scenario)


def _settings(act: Act, settings: schema.Settings) -> None:
    names = zip(
        ("first_slot", "second_slot", "third_slot"), settings.slot_names or (), strict=False
    )
    act.update(HouseRules.of(act.campaign), skill_limit=settings.skill_limit, **dict(names))


def _item(act: Act, key: str, kind: str, entry: schema.Item) -> Item:
    values = entry.model_dump()
    effects = values.pop("effects", {})
    return act.create(Item, key=key, kind=kind, **values, **effects)


def _outline(act: Act, key: str, entry: schema.Outline, items: dict[str, Item]) -> Outline:
    days = {str(day): list(slots) for day, slots in entry.week.items()}
    week = [days.get(day, [""] * SLOTS) for day in schema.WEEKDAYS]
    values = entry.model_dump(exclude={"grants", "week", "down", "up", "changes"})
    outline = act.create(Outline, key=key, week=week, **values)
    for community, levels in entry.grants.items():
        act.create(Grant, outline=outline, community=items[community], levels=levels)
    return outline


def _routes(
    act: Act,
    outline: Outline,
    entry: schema.Outline,
    outlines: dict[str, Outline],
    items: dict[str, Item],
) -> None:
    ways = [
        (Direction.DOWN, schema.Route(to=entry.down) if entry.down else None),
        (Direction.UP, entry.up),
        *((Direction.CHANGE, change) for change in entry.changes),
    ]
    for direction, way in ways:
        if way:
            route = act.create(Route, outline=outline, direction=direction, target=outlines[way.to])
            for need in way.when:
                key = need.trait or need.ability or need.element
                item = items[key] if key else None
                act.create(Condition, route=route, item=item, at_least=need.at_least)


def _character(act: Act, key: str, entry: schema.Character) -> Character:
    values = entry.model_dump(include={"name", "profile", "colour", "life", "serious_at"})
    return create_character(act, key=key, standing=Standing.ACCEPTED, life_max=entry.life, **values)


def _sheet(act: Act, character: Character, entry: schema.Character, catalogue: Catalogue) -> None:
    sheet, items = load_sheet(character), catalogue.items
    for key, score in entry.abilities.items():
        sheet = edits.set_ability(sheet, items[key], score)
    for key, level in entry.traits.items():
        sheet = edits.give(sheet, items[key], level, provisional=key in entry.provisional)
    for key in (*entry.boxes, *entry.elements):
        sheet = edits.give(sheet, items[key])
    outlines = (catalogue.outlines[key] for key in (entry.job, entry.home) if key)
    save_sheet(act, character, move_to(sheet, catalogue, outlines))
    ledger.post(act, character, entry.xp, event("xp_start"))


def _scenario(act: Act, key: str, entry: schema.Scenario) -> None:
    values = entry.model_dump(exclude={"flags", "npcs", "handouts"})
    scenario = act.create(Scenario, key=key, **values)
    flags = {
        key: act.create(Flag, scenario=scenario, **flag.model_dump(exclude_none=True))
        for key, flag in entry.flags.items()
    }
    for handout in entry.handouts:
        act.create(Handout, scenario=scenario, name=handout.title, text=handout.text)
    for npc in entry.npcs.values():
        _npc(act, scenario, npc, flags)


def _npc(act: Act, scenario: Scenario, entry: schema.Npc, flags: dict[str, Flag]) -> None:
    npc = act.create(
        Npc,
        scenario=scenario,
        persuaded_by=flags[entry.persuaded_by] if entry.persuaded_by else None,
        **entry.bases.model_dump(),
        **entry.model_dump(exclude={"bases", "yields", "persuaded_by", "skills"}),
    )
    for flag in entry.yields:
        act.create(Yield, npc=npc, flag=flags[flag])
    for skill in entry.skills:
        act.create(
            NpcSkill, npc=npc, name=skill.name, clue=skill.clue, **skill.effects.model_dump()
        )
