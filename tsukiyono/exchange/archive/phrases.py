from django.utils.translation import gettext_lazy as _

from campaigns.journal.wording import Phrases

EVENTS: Phrases = {
    "campaign_imported": _("The campaign was imported from an archive."),
    "secret_roll_left_out": _("A secret roll, whose result the archive left out"),
}

REFUSALS: Phrases = {
    "archive_not_a_zip": _("That is not a zip file, or its download was cut short."),
    "archive_of_something_else": _("That zip file is not the archive of a campaign."),
    "archive_newer": _(
        "The archive is from a newer release of Tsukiyono. Ask the host to upgrade it."
    ),
    "archive_unknown_rows": _(
        "The archive holds {name}, which this server does not know. "
        "Ask the host to upgrade Tsukiyono."
    ),
    "archive_too_large": _("The archive is larger than {megabytes} MB."),
    "archive_unpacks_too_large": _("The archive would unpack to more than {megabytes} MB."),
    "archive_too_many_files": _("The archive holds more than {most} files."),
    "archive_too_many_rows": _("The archive holds more than {most} rows of {name}."),
    "archive_file_too_large": _("In the archive, {file} is larger than {megabytes} MB."),
    "archive_row_too_large": _("Line {line} of {file} is larger than {megabytes} MB."),
    "archive_file_missing": _("The archive is damaged: {file} is missing."),
    "archive_file_damaged": _("The archive is damaged: {file} cannot be read."),
    "archive_miscounted": _("The archive is damaged: {file} has too few or too many lines."),
    "archive_unreadable_row": _("The archive is damaged: line {line} of {file} cannot be read."),
    "archive_bad_value": _("Line {line} of {file} has a fault in {column}. {why}"),
    "archive_dangling": _("Line {line} of {file} refers to {name}, which is not in the archive."),
    "archive_rows_clash": _("The archive is damaged: rows in {file} repeat or contradict."),
    "archive_bad_upload": _("In the archive, {file} is not the picture or sound that it claims."),
    "archive_has_no_gm": _("The archive is damaged: the GM who made it is not among its members."),
    "archive_does_not_add_up": _(
        "The archive is damaged: a part of a page ({name}) cannot be made from its rows."
    ),
    "import_running": _("Another import of yours is still running. Try again when it has ended."),
    "import_interrupted": _("The server stopped during the import. Choose the file again."),
    "import_has_no_room": _("The server's disk is full. Ask the host to make room."),
    "import_failed": _("The server failed during the import. Its log tells the host why."),
}
