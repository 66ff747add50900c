from campaigns.wording import Phrases

EVENTS: Phrases = {}
REFUSALS: Phrases = {}
