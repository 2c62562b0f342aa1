### How the language writes its own name, numbers and dates.

# In the language itself. It is shown in the settings.
language-name = English

# 12,345 has 12 thousands and 345 units.
number-grouped = { $thousands },{ $units }
