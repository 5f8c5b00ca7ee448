"""People's own files, in and out: lists, teachers' packs and trainers' schedules."""
