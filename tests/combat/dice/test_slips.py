"""Lines that are nearly a command: each rolls as meant, is held with a reason, or is talk."""

import pytest

from campaigns.rules.outcomes import Refusal
from combat.dice import roll, roll_as_meant


def highest_but_one(sides):
    return max(sides - 1, 1)


def outcome(line):
    try:
        return roll_as_meant(line, highest_but_one)
    except Refusal as refusal:
        return refusal.code


MEANT = {
    "2D6+3": [
        "2d6 + 3",
        "2d6 +3",
        "2d6+ 3 攻撃",
        "２ｄ６　＋　３　攻撃",
        "2d6\u00a0+\t3",
        "2d + 3",
        "2d6 + 3【居合】",
        "2d6+3「えいっ」",
        "2d6+3（攻撃）",
        "2d6+3[attack]",
        "2d6+3＜回避＞",
        "\ufeff2d6\u200b+3",
        "2d6 + 3\n-1は毒のぶん",
    ],
    "2D6-1": ["2d6 ー 1", "2d6ｰ1", "2d6–1", "2d6 − 1 - 疲労"],
    "1D100<=50": [
        "1d100 <= 50",
        "1d100≦50",
        "1d100 ≤ 50 目星",
        "1D100<=50目星",
        "1D100<=50聞き耳",
        "1d100<=50月の加護",
        "1d100<=50Spot Hidden",
        "1d100<=50 ＜目星＞",
        "1d100<=50 <1回目>",
    ],
    "2D6>=7": ["2d6≧7", "2d6 ＞＝ ７", "2d6 => 7"],
    "2D6>=?": ["2d6 >= ?"],
    "2D6<>7": ["2d6≠7"],
    "2D6*2": ["2D6×2", "2d6x2", "2d6 × 2", "2d6 x 2", "2d6 *2", "2d6✖️2"],
    "(2D6+6)/2": ["( 2d6 + 6 ) ÷ 2"],
    "1+D20": ["1 + d20"],
    "2D6+(D4)/2DMAXU": ["2d6+(d4) / 2dmaxu"],
    "2R6[<3]>4": ["2r6[<3]>4 射撃"],
    "3B6>=4": ["3b6 >= 4", "3B6≧4射撃"],
    "2U6[6]+1": ["2u6[6] + 1"],
    "4D6MAX": ["4d6max 3回目", "4d6max【一番】"],
    "D20<=9": ["d20≦9隠密"],
    "D66": ["D66【遭遇表】"],
    "C(10/3)": ["c(10 / 3)", "C(10÷3)"],
    "x3 2D6+1": ["x3 2d6 + 1", "×３　２ｄ６＋１", "x 3 2d6+1", "x3\n2d6+1"],
    "S2D6": [
        "S2D6【犯人は執事】",
        "\u200bs2d6 犯人は執事",
        "ｓ２ｄ６「犯人は執事」",
        "S2D6 S1D6 も",
    ],
    "S1D100<=50": ["s1d100 ≦ 50 犯人は執事", "S1D100<=50心理学"],
    "Sx2 1D6": ["s×2 1d6", "x2 s1d6【罠】"],
    "choice[表,裏]": [
        "choice[表、裏]",
        "choice「表、裏」",
        "choice【表,裏】 どちら、かな",
        "choice［表，裏］",
        "choice [表, 裏]",
        "choice 表、裏",
        "choise[表,裏]",
        "チョイス[表、裏]",
    ],
    "Schoice2[a,b,c]": ["schoice2(a、b、c)"],
    "choice[はい、そうです,いいえ]": ["choice[はい、そうです,いいえ]"],
    "choice (a) (b)": ["choice (a) (b)"],
    "2D6": [
        "2d6 3回目",
        "2d 3回目",
        "2d【回避】",
        "2d6 ×",
        "2d6 (2回目)",
        "2d6 - 攻撃",
        "2d6 -> 3点以上で成功",
        "2d6 *ため息*",
        "2d6 ーー！",
        "2d6 :)",
        "2d6\n+3",
        "2d6 Sure",
        "2d6 SAN 50 から",
        "2d6 と 1d6 を足す",
    ],
}

HELD = {
    "dice_misspelt": [
        "2d6+",
        "2d6+ 攻撃",
        "2d6+\n3",
        "2d6+知力",
        "2d6+STR",
        "2d6+Lv",
        "2d6>=",
        "2d6<=目標値",
        "(2d6+1",
        "2d6+1.5",
        "2d6+1,2d6",
        "2d6>=1d6",
        "4d6k3",
        "2D6S 犯人は執事",
        "d66 + 1",
        "1d 100",
        "2 d6 + 1",
        "C(1+",
        "x3 2d6+",
        "2d6+{Wit",
    ],
    "dice_needs_space": [
        "2d6攻撃",
        "d20攻撃",
        "1d3日後",
        "2d6+3ダメージ",
        "2d6attack",
        "2d6・2",
        "2d6！",
    ],
    "dice_unclear_end": ["2d6 -1は毒のぶん", "2d6 + 知力", "2d6 +", "1d100 <= 目星", "2d6 + 3攻撃"],
    "dice_times_or_repeat": ["2d6 x3", "2d6 ×3", "3x2d6", "3× 2d6", "x32d6"],
    "dice_choice_unreadable": ["choice[表 裏]", "choice[表/裏]", "choice[表,裏", "choice3[a、b]"],
    "dice_too_many_dice": ["201d6 + 1"],
    "command_not_first": [
        "攻撃します\n2d6+3",
        "2d6 命中\n1d6 ダメージ",
        "振ります\n×3 2d6",
        "振ります\nchoice[表,裏]",
        "振ります\nチョイス［表、裏］",
    ],
    "dice_looks_secret": [
        "S2D6+ 犯人は執事",
        "S2D6犯人は執事",
        "S2D6で犯人は執事",
        "s2d犯人は執事",
        "S 2D6 犯人は執事",
        "S2 D6 犯人は執事",
        "ss2d6 犯人は執事",
        "「S2D6 犯人は執事」",
        "Ⓢ2D6 犯人は執事",
        "S2D6 x3 犯人は執事",
        "SD66+1 犯人は執事",
        "S(1+1)D6+ 犯人は執事",
        "S{Wit}D6 犯人は執事",
        "Schoice[執事 庭師]",
        "Schoice 執事",
        "Sx3 犯人は執事",
        "x3 SCCB<=50 犯人は執事",
        "SCCB<=50 犯人は執事",
        "ｓｃｃｂ　≦　５０",
        "sccb<={目星}",
        "SCC 犯人は執事",
        "SK20+5 犯人は執事",
        "S5DX+3@8 犯人は執事",
        "S2D6@10 犯人は執事",
        "SRES(12-10)",
        "SFumbleT 犯人は執事",
        "SENC 犯人は執事",
        "s:life-3 毒",
        "/gmroll 2d6 犯人は執事",
    ],
    "dice_secret_not_first": [
        "調べます\nS2D6 犯人は執事",
        "調べます\n　SCCB<=50 犯人は執事",
        "1D100 S2D6 犯人は執事",
        "犯人は執事 S2D6",
        "【心理学】S1D100<=50",
        "こっそりｓ１ｄ１００",
        "こっそり、s1d100 目星",
        "目星（s1d100）",
        "目星(s1d100<=50)。",
    ],
}

TALK = [
    "85 匹のひつじ",
    "1 + 2 = 3",
    "10 - 3 は 7",
    "3 x 4",
    "1/2の確率",
    "3D映画",
    "3D(立体)",
    "3D-CG",
    "3DS",
    "2B鉛筆",
    "D51形",
    "D4DJ",
    "C3の席",
    "C - 3",
    "1R1回まで",
    "- 2d6",
    "2d6を振ってください",
    "2d6振って",
    "1d6点のダメージ",
    "1d100<=50でお願いします",
    "0/1d3のSANチェック",
    "2d6?",
    "201D6は多すぎる",
    "x3 ありがとう",
    "choice",
    "choices are hard",
    "choice yours",
    "チョイスがいい",
    ":)",
    "Sure",
    "Sure, 2d6 then",
    "So 2d6?",
    "she said <= is fine",
    "Shh",
    "STOP THAT",
    "Switch2ほしい",
    "Scene3 開始",
    "SAN値チェック",
    "SAN-1",
    "STR 18",
    "SNSで見た",
    "SFっぽい",
    "SDカード",
    "S席",
    "S1グランプリ",
    "SW2.5やろう",
    "シークレットはS2D6です",
    "ランクS×3",
    "新しいPS2D",
    "見て https://example.com/s2d6",
    "今日は\n2d6を使います",
    "The\nchoice is yours",
    "今日は\nx3 ありがとう",
    "CCB<=50",
    "CC <= 50 目星",
    "K20+5@10",
    "5DX+3@8",
    "2D6+1@11#3>=8",
    "2D6>=8[11,3]",
    "x3 CCB<=50",
    "",
]


@pytest.mark.parametrize("command", MEANT)
def test_a_slip_rolls_as_it_was_meant(command):
    expected = roll(command, highest_but_one)
    assert expected is not None
    assert {line: outcome(line) for line in MEANT[command]} == dict.fromkeys(
        MEANT[command], expected
    )


@pytest.mark.parametrize("code", HELD)
def test_what_is_unclear_is_held_with_its_reason(code):
    assert {line: outcome(line) for line in HELD[code]} == dict.fromkeys(HELD[code], code)


def test_talk_and_other_games_open_commands_are_text():
    assert {line: outcome(line) for line in TALK} == dict.fromkeys(TALK)
