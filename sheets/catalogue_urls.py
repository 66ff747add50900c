from django.urls import path

from sheets.views import characters

campaign_patterns = [path("catalogue/", characters.party, name="catalogue")]
