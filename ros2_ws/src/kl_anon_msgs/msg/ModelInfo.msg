# A model as the report names it.

string role
string name
string sha256  # of its weights
