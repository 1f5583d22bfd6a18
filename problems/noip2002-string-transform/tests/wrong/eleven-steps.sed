# Runs one round too many.
# caught by: needs-eleven-steps
s/in 0..MAX_STEPS {/in 0..=MAX_STEPS {/
