### How the language writes its own name, numbers and dates.

# In the language itself. It is shown in the settings.
language-name = English

# 12,345 has 12 thousands and 345 units.
number-grouped = { $thousands },{ $units }

# A short date. The month is from 1 to 12.
date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

# A time such as 12.34 seconds.
seconds-exact = { $whole }.{ $fraction } s
