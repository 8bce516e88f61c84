# Plots the table that `myriad-bench curve` prints.
set terminal pngcairo size 900,540 font ",11"
set output "docs/images/collision-times.png"
set datafile separator "|"
set title "One collision step of the dogfight scene, on one thread"
set xlabel "Boxes"
set ylabel "Microseconds"
set logscale xy
set format xy "%.10g"
set xrange [2:100000]
set grid
set key left top Left reverse
plot for [column=4:10] "build/curve.md" using 3:column with linespoints linewidth (column == 4 ? 4 : 1.5) title columnheader(column)
