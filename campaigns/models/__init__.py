from campaigns.models.accounts import User
from campaigns.models.campaigns import Campaign, GameSession, Member, Record
from campaigns.models.journal import Change, Entry, ReadMark, Tab
from campaigns.models.links import Invite, PersonalLink
from campaigns.models.uploads import Blob, Upload

__all__ = [
    "Blob",
    "Campaign",
    "Change",
    "Entry",
    "GameSession",
    "Invite",
    "Member",
    "PersonalLink",
    "ReadMark",
    "Record",
    "Tab",
    "Upload",
    "User",
]
