from django.urls import path

from tsukiyono.exchange.catalogue_file import views

campaign_patterns = [
    path("catalogue/file/", views.catalogue_file, name="catalogue-file"),
    path("catalogue/file/confirm/", views.confirm, name="catalogue-file-confirm"),
    path("catalogue/file/export/", views.export, name="catalogue-file-export"),
]
