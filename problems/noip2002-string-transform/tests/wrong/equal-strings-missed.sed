# Compares only new strings with the other side.
# caught by: already-equal
s/if forward.queue == backward.queue {/if false {/
