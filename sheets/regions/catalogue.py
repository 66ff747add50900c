from typing import Any

from campaigns.live.regions import Region

REGIONS: dict[str, Region[Any]] = {}
