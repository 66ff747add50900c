from campaigns.models.accounts import User
from campaigns.models.campaigns import Campaign, GameSession, Member, Record
from campaigns.models.journal import Change, Entry, Tab
from campaigns.models.links import Invite, PersonalLink

__all__ = [
    "Campaign",
    "Change",
    "Entry",
    "GameSession",
    "Invite",
    "Member",
    "PersonalLink",
    "Record",
    "Tab",
    "User",
]
