"""Tables, figures, claims and the HTML report, rendered from run records. No torch here."""
