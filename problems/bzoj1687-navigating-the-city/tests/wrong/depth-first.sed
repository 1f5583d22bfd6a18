# Takes the newest point from the queue, and so finds a route that need not be the shortest.
# caught by: first-street-is-the-long-way
s/queue.pop_front()/queue.pop_back()/
