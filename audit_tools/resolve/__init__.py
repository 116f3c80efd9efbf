"""A mention to a `Reference` with a status and a target. The checker, the edits and the site all ask here."""
