### Model-translated.

language-name = Français

number-thousands = { $head } { $tail }
number-decimal = { $whole },{ $fraction }

date = { $day } { $month } { $year }
date-month = { $month } { $year }
month-short = { $number ->
    [m1] janv.
    [m2] févr.
    [m3] mars
    [m4] avr.
    [m5] mai
    [m6] juin
    [m7] juil.
    [m8] août
    [m9] sept.
    [m10] oct.
    [m11] nov.
   *[m12] déc.
}
month-long = { $number ->
    [m1] janvier
    [m2] février
    [m3] mars
    [m4] avril
    [m5] mai
    [m6] juin
    [m7] juillet
    [m8] août
    [m9] septembre
    [m10] octobre
    [m11] novembre
   *[m12] décembre
}
