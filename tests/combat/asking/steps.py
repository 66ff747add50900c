from campaigns.rules.dice import scripted
from combat.table.asking.store import open_requests
from combat.table.commands import requests
from sheets.rules.rolls import TraitRoll


def ask(cast, *who, difficulty=15, **more):
    cast.gm.do(requests.ask, map(cast.character, who), difficulty, **more)


def prompt(cast, who, request=0):
    return next(each.key for each in open_requests(cast.campaign)[request].asked if each.who == who)


def answer(cast, who, faces, trait="office", **values):
    roll = TraitRoll("wit", trait, **values)
    cast.gm.do(requests.answer, prompt(cast, who), roll, scripted(*faces))
