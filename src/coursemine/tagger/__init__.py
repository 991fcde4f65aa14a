"""DS-MOCE's stage 3: a concept tagger that is trained without labels."""
