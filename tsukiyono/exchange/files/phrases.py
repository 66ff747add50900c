from django.utils.translation import gettext_lazy as _

from campaigns.journal.wording import Phrases

_UNREADABLE = {
    "file_bad": _("The file was not imported, and nothing has changed."),
    "file_too_big": _("The file is larger than {most} MB."),
    "file_unpacks_too_big": _("Unpacked, the file would be larger than {most} MB."),
    "file_too_many_values": _("The file has more than {most} values in all."),
    "file_too_deep": _("Tables or lists are nested more than {most} deep."),
    "file_endless_number": _("The file holds a number that is thousands of digits long."),
    "file_not_utf8": _("Line {line} is not UTF-8 text. Save the file again as UTF-8."),
    "file_damaged_zip": _("The zip file is damaged, or is packed in a way that cannot be read."),
    "file_too_many_files": _("The zip file holds more than {most} files."),
    "file_no_format": _("The file must begin with format = {most}, and this one does not."),
    "file_newer": _(
        "The file is in a newer format than {most}, which this server reads. "
        "Ask the host to update Tsukiyono."
    ),
    "file_syntax": _(
        "Line {line} cannot be read at column {column}. "
        "Check its quotes, commas and brackets: {excerpt}"
    ),
    "file_unfinished": _("The file ends, at line {line}, before a quote or a bracket is closed."),
    "file_unquoted": _("Line {line} has “{found}”, which can only stand inside quotes: {excerpt}"),
    "file_odd_space": _(
        "Line {line} has a full-width or no-break space at column {column}. "
        "Type a plain one: {excerpt}"
    ),
    "file_backslash": _("Line {line} has a lone backslash. Write it twice: {excerpt}"),
    "file_repeated_key": _("Line {line} repeats a label or a key: {excerpt}"),
}

_MISSHAPEN = {
    "file_missing": _("This key is needed, and is missing."),
    "file_unknown_key": _("There is no such key here. Check its spelling."),
    "file_too_low": _("It must be at least {most}, not {found}."),
    "file_too_high": _("It must be at most {most}, not {found}."),
    "file_empty": _("It cannot be empty."),
    "file_too_long": _("It is longer than {most} characters."),
    "file_null_character": _("It holds a null character, which cannot be stored."),
    "file_not_a_colour": _("Write a colour like #a1b2c3."),
    "file_not_three": _("It must list exactly three slots."),
    "file_not_a_choice": _("It must be one of {choices}, not {found}."),
    "file_not_a_number": _("It must be a whole number, not {found}."),
    "file_not_text": _("It must be text in quotes, not {found}."),
    "file_not_a_switch": _("It must be true or false, not {found}."),
    "file_not_a_list": _("It must be a list in square brackets, not {found}."),
    "file_not_a_table": _("It must be a table of keys and values, not {found}."),
    "file_wrong": _("It cannot be {found}."),
}

_CONTRADICTORY = {
    "file_no_such_flag": _("This scenario has no flag with the label {label}."),
    "file_no_such_picture": _(
        "The picture {path} is not with the file. Zip the two together, and choose the zip."
    ),
    "file_too_many_pictures": _("A character has at most {most} pictures. Delete some first."),
    "file_bad_picture": _("The picture {path} cannot be used. {why}"),
    "file_listed_twice": _("{label} is listed twice."),
    "file_no_such_music": _("The music {path} is not in the zip."),
    "file_bad_music": _("The music {path} cannot be used. {why}"),
    "file_garbled_name": _(
        "{path} is not in the zip under that name. Some zip tools garble names, "
        "so name the file in ASCII letters and digits."
    ),
}

_MISPLACED = {
    "file_is_a_scenario": _("This is a scenario file. Import it on a campaign's Scenarios page."),
    "file_is_a_catalogue": _(
        "This is a catalogue file. Import it from the catalogue, under “Import and export”."
    ),
    "file_is_an_archive": _(
        "This is the archive of a whole campaign. "
        "Choose “Import a campaign” under “Your campaigns”."
    ),
}

REFUSALS: Phrases = _UNREADABLE | _MISSHAPEN | _CONTRADICTORY | _MISPLACED
