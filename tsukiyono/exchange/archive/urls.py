from django.urls import path

from tsukiyono.exchange.archive import seats, views

site_patterns = [
    path("import/", views.import_archive, name="archive-import"),
    path("import/<slug:key>/", views.import_progress, name="archive-import-progress"),
]

campaign_patterns = [
    path("archive/", views.archive, name="archive"),
    path("archive/download/", views.download, name="archive-download"),
    path("unclaimed-seats/", seats.unclaimed_seats, name="unclaimed-seats"),
]
