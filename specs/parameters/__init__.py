"""The parameters of a context and of its objects: how each is asked for and set, and its initial
value. The registry tells which contexts have each."""
