;; Arithmetic on rows of weights, several at a time. After a change, run `node scripts/assemble-kernel.js`.
;; Addresses, `stride` and `width` are in bytes, and `width` is a multiple of 128. An entry of a list is a row's number and
;; then an amount, in 8 bytes. Nothing is fused, so every processor gives the same bits.
(module
  (import "network" "memory" (memory 1))

  ;; out = start + the sum of each listed row of the table, times its amount.
  (func (export "gather")
    (param $list i32) (param $count i32) (param $table i32) (param $stride i32)
    (param $start i32) (param $out i32) (param $width i32)
    (local $end i32) (local $last i32) (local $at i32) (local $row i32) (local $x v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $e v128) (local $f v128) (local $g v128) (local $h v128)
    (local.set $end (i32.add (local.get $list) (i32.shl (local.get $count) (i32.const 3))))
    (local.set $last (i32.add (local.get $out) (local.get $width)))
    ;; 32 columns at a time, whose sums stay in registers.
    (loop $columns
      (local.set $a (v128.load offset=0 (local.get $start)))
      (local.set $b (v128.load offset=16 (local.get $start)))
      (local.set $c (v128.load offset=32 (local.get $start)))
      (local.set $d (v128.load offset=48 (local.get $start)))
      (local.set $e (v128.load offset=64 (local.get $start)))
      (local.set $f (v128.load offset=80 (local.get $start)))
      (local.set $g (v128.load offset=96 (local.get $start)))
      (local.set $h (v128.load offset=112 (local.get $start)))
      (local.set $at (local.get $list))
      (block $done
        (loop $entries
          (br_if $done (i32.eq (local.get $at) (local.get $end)))
          (local.set $row (i32.add (local.get $table) (i32.mul (i32.load (local.get $at)) (local.get $stride))))
          (local.set $x (v128.load32_splat offset=4 (local.get $at)))
          (local.set $a (f32x4.add (local.get $a) (f32x4.mul (local.get $x) (v128.load offset=0 (local.get $row)))))
          (local.set $b (f32x4.add (local.get $b) (f32x4.mul (local.get $x) (v128.load offset=16 (local.get $row)))))
          (local.set $c (f32x4.add (local.get $c) (f32x4.mul (local.get $x) (v128.load offset=32 (local.get $row)))))
          (local.set $d (f32x4.add (local.get $d) (f32x4.mul (local.get $x) (v128.load offset=48 (local.get $row)))))
          (local.set $e (f32x4.add (local.get $e) (f32x4.mul (local.get $x) (v128.load offset=64 (local.get $row)))))
          (local.set $f (f32x4.add (local.get $f) (f32x4.mul (local.get $x) (v128.load offset=80 (local.get $row)))))
          (local.set $g (f32x4.add (local.get $g) (f32x4.mul (local.get $x) (v128.load offset=96 (local.get $row)))))
          (local.set $h (f32x4.add (local.get $h) (f32x4.mul (local.get $x) (v128.load offset=112 (local.get $row)))))
          (local.set $at (i32.add (local.get $at) (i32.const 8)))
          (br $entries)))
      (v128.store offset=0 (local.get $out) (local.get $a))
      (v128.store offset=16 (local.get $out) (local.get $b))
      (v128.store offset=32 (local.get $out) (local.get $c))
      (v128.store offset=48 (local.get $out) (local.get $d))
      (v128.store offset=64 (local.get $out) (local.get $e))
      (v128.store offset=80 (local.get $out) (local.get $f))
      (v128.store offset=96 (local.get $out) (local.get $g))
      (v128.store offset=112 (local.get $out) (local.get $h))
      (local.set $table (i32.add (local.get $table) (i32.const 128)))
      (local.set $start (i32.add (local.get $start) (i32.const 128)))
      (br_if $columns (i32.lt_u (local.tee $out (i32.add (local.get $out) (i32.const 128))) (local.get $last)))))

  ;; Adds the source, times each amount, to each listed row of the table.
  (func (export "scatter")
    (param $list i32) (param $count i32) (param $table i32) (param $stride i32) (param $source i32) (param $width i32)
    (local $end i32) (local $last i32) (local $at i32) (local $row i32) (local $x v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $e v128) (local $f v128) (local $g v128) (local $h v128)
    (local.set $end (i32.add (local.get $list) (i32.shl (local.get $count) (i32.const 3))))
    (local.set $last (i32.add (local.get $source) (local.get $width)))
    (loop $columns
      (local.set $a (v128.load offset=0 (local.get $source)))
      (local.set $b (v128.load offset=16 (local.get $source)))
      (local.set $c (v128.load offset=32 (local.get $source)))
      (local.set $d (v128.load offset=48 (local.get $source)))
      (local.set $e (v128.load offset=64 (local.get $source)))
      (local.set $f (v128.load offset=80 (local.get $source)))
      (local.set $g (v128.load offset=96 (local.get $source)))
      (local.set $h (v128.load offset=112 (local.get $source)))
      (local.set $at (local.get $list))
      (block $done
        (loop $entries
          (br_if $done (i32.eq (local.get $at) (local.get $end)))
          (local.set $row (i32.add (local.get $table) (i32.mul (i32.load (local.get $at)) (local.get $stride))))
          (local.set $x (v128.load32_splat offset=4 (local.get $at)))
          (v128.store offset=0 (local.get $row)
            (f32x4.add (v128.load offset=0 (local.get $row)) (f32x4.mul (local.get $x) (local.get $a))))
          (v128.store offset=16 (local.get $row)
            (f32x4.add (v128.load offset=16 (local.get $row)) (f32x4.mul (local.get $x) (local.get $b))))
          (v128.store offset=32 (local.get $row)
            (f32x4.add (v128.load offset=32 (local.get $row)) (f32x4.mul (local.get $x) (local.get $c))))
          (v128.store offset=48 (local.get $row)
            (f32x4.add (v128.load offset=48 (local.get $row)) (f32x4.mul (local.get $x) (local.get $d))))
          (v128.store offset=64 (local.get $row)
            (f32x4.add (v128.load offset=64 (local.get $row)) (f32x4.mul (local.get $x) (local.get $e))))
          (v128.store offset=80 (local.get $row)
            (f32x4.add (v128.load offset=80 (local.get $row)) (f32x4.mul (local.get $x) (local.get $f))))
          (v128.store offset=96 (local.get $row)
            (f32x4.add (v128.load offset=96 (local.get $row)) (f32x4.mul (local.get $x) (local.get $g))))
          (v128.store offset=112 (local.get $row)
            (f32x4.add (v128.load offset=112 (local.get $row)) (f32x4.mul (local.get $x) (local.get $h))))
          (local.set $at (i32.add (local.get $at) (i32.const 8)))
          (br $entries)))
      (local.set $table (i32.add (local.get $table) (i32.const 128)))
      (br_if $columns (i32.lt_u (local.tee $source (i32.add (local.get $source) (i32.const 128))) (local.get $last)))))

  (func (export "dot") (param $row i32) (param $other i32) (param $width i32) (result f32)
    (local $last i32) (local $sum v128) (local $second v128)
    (local.set $last (i32.add (local.get $row) (local.get $width)))
    (loop $columns
      (local.set $sum
        (f32x4.add (local.get $sum) (f32x4.mul (v128.load (local.get $row)) (v128.load (local.get $other)))))
      (local.set $second
        (f32x4.add (local.get $second)
          (f32x4.mul (v128.load offset=16 (local.get $row)) (v128.load offset=16 (local.get $other)))))
      (local.set $other (i32.add (local.get $other) (i32.const 32)))
      (br_if $columns (i32.lt_u (local.tee $row (i32.add (local.get $row) (i32.const 32))) (local.get $last))))
    (local.set $sum (f32x4.add (local.get $sum) (local.get $second)))
    (f32.add
      (f32.add (f32x4.extract_lane 0 (local.get $sum)) (f32x4.extract_lane 1 (local.get $sum)))
      (f32.add (f32x4.extract_lane 2 (local.get $sum)) (f32x4.extract_lane 3 (local.get $sum)))))

  ;; row = kept × row + added × source.
  (func (export "blend") (param $row i32) (param $kept f32) (param $source i32) (param $added f32) (param $width i32)
    (local $last i32)
    (local.set $last (i32.add (local.get $row) (local.get $width)))
    (loop $columns
      (v128.store (local.get $row)
        (f32x4.add
          (f32x4.mul (f32x4.splat (local.get $kept)) (v128.load (local.get $row)))
          (f32x4.mul (f32x4.splat (local.get $added)) (v128.load (local.get $source)))))
      (local.set $source (i32.add (local.get $source) (i32.const 16)))
      (br_if $columns (i32.lt_u (local.tee $row (i32.add (local.get $row) (i32.const 16))) (local.get $last)))))

  (func (export "clear") (param $row i32) (param $width i32)
    (local $last i32)
    (local.set $last (i32.add (local.get $row) (local.get $width)))
    (loop $columns
      (v128.store (local.get $row) (v128.const i32x4 0 0 0 0))
      (br_if $columns (i32.lt_u (local.tee $row (i32.add (local.get $row) (i32.const 16))) (local.get $last)))))

  ;; The next functions serve `Accumulator`. A tally is two integers for each input: its amount now, and in the sums.

  ;; Adds each amount of the list, times `scale`, to its input's amount now.
  (func (export "tally") (param $list i32) (param $count i32) (param $tallies i32) (param $scale f32)
    (local $end i32) (local $tally i32)
    (local.set $end (i32.add (local.get $list) (i32.shl (local.get $count) (i32.const 3))))
    (block $done
      (loop $entries
        (br_if $done (i32.eq (local.get $list) (local.get $end)))
        (local.set $tally (i32.add (local.get $tallies) (i32.shl (i32.load (local.get $list)) (i32.const 3))))
        (i32.store (local.get $tally)
          (i32.add
            (i32.load (local.get $tally))
            (i32.trunc_sat_f32_s (f32.nearest (f32.mul (local.get $scale) (f32.load offset=4 (local.get $list)))))))
        (local.set $list (i32.add (local.get $list) (i32.const 8)))
        (br $entries))))

  ;; Lists at `out` each listed input whose two amounts differ, with the difference, and makes them equal. Gives the end
  ;; of that list. An amount is held to 15 bits, so that a difference fits in 16.
  (func (export "changes") (param $list i32) (param $count i32) (param $tallies i32) (param $out i32) (result i32)
    (local $end i32) (local $input i32) (local $tally i32) (local $now i32) (local $change i32)
    (local.set $end (i32.add (local.get $list) (i32.shl (local.get $count) (i32.const 3))))
    (block $done
      (loop $entries
        (br_if $done (i32.eq (local.get $list) (local.get $end)))
        (local.set $input (i32.load (local.get $list)))
        (local.set $tally (i32.add (local.get $tallies) (i32.shl (local.get $input) (i32.const 3))))
        (local.set $now (i32.load (local.get $tally)))
        (if (i32.gt_u (i32.add (local.get $now) (i32.const 16383)) (i32.const 32766))
          (then (local.set $now (select (i32.const -16383) (i32.const 16383) (i32.lt_s (local.get $now) (i32.const 0))))))
        (local.set $change (i32.sub (local.get $now) (i32.load offset=4 (local.get $tally))))
        (i32.store offset=4 (local.get $tally) (local.get $now))
        ;; Each is written, and kept by counting it, to spare a branch.
        (i32.store (local.get $out) (local.get $input))
        (i32.store offset=4 (local.get $out) (local.get $change))
        (local.set $out (i32.add (local.get $out) (i32.shl (i32.ne (local.get $change) (i32.const 0)) (i32.const 3))))
        (local.set $list (i32.add (local.get $list) (i32.const 8)))
        (br $entries)))
    (local.get $out))

  ;; Copies the list to `copy`, and zeroes its inputs' amounts now.
  (func (export "retire") (param $list i32) (param $count i32) (param $tallies i32) (param $copy i32)
    (local $end i32) (local $input i32)
    (local.set $end (i32.add (local.get $list) (i32.shl (local.get $count) (i32.const 3))))
    (block $done
      (loop $entries
        (br_if $done (i32.eq (local.get $list) (local.get $end)))
        (i32.store (local.get $copy) (local.tee $input (i32.load (local.get $list))))
        (i32.store (i32.add (local.get $tallies) (i32.shl (local.get $input) (i32.const 3))) (i32.const 0))
        (local.set $list (i32.add (local.get $list) (i32.const 8)))
        (local.set $copy (i32.add (local.get $copy) (i32.const 8)))
        (br $entries))))

  ;; Adds to the 32-bit sums each listed row of 16-bit weights, times its whole amount. It takes two entries at a time,
  ;; so the list is padded with an entry of nothing. `width` is that of the sums.
  (func (export "accumulate") (param $list i32) (param $end i32) (param $table i32) (param $sums i32) (param $width i32)
    (local $stride i32) (local $last i32) (local $at i32) (local $row i32) (local $other i32)
    (local $x v128) (local $p v128) (local $q v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $e v128) (local $f v128) (local $g v128) (local $h v128)
    (i64.store (local.get $end) (i64.const 0))
    (local.set $stride (i32.shr_u (local.get $width) (i32.const 1)))
    (local.set $last (i32.add (local.get $sums) (local.get $width)))
    (loop $columns
      (local.set $a (v128.load offset=0 (local.get $sums)))
      (local.set $b (v128.load offset=16 (local.get $sums)))
      (local.set $c (v128.load offset=32 (local.get $sums)))
      (local.set $d (v128.load offset=48 (local.get $sums)))
      (local.set $e (v128.load offset=64 (local.get $sums)))
      (local.set $f (v128.load offset=80 (local.get $sums)))
      (local.set $g (v128.load offset=96 (local.get $sums)))
      (local.set $h (v128.load offset=112 (local.get $sums)))
      (local.set $at (local.get $list))
      (block $done
        (loop $pairs
          (br_if $done (i32.ge_u (local.get $at) (local.get $end)))
          (local.set $row (i32.add (local.get $table) (i32.mul (i32.load (local.get $at)) (local.get $stride))))
          (local.set $other
            (i32.add (local.get $table) (i32.mul (i32.load offset=8 (local.get $at)) (local.get $stride))))
          (local.set $x
            (i32x4.splat
              (i32.or (i32.load16_u offset=4 (local.get $at)) (i32.shl (i32.load offset=12 (local.get $at)) (i32.const 16)))))
          (local.set $p (v128.load offset=0 (local.get $row)))
          (local.set $q (v128.load offset=0 (local.get $other)))
          (local.set $a (i32x4.add (local.get $a) (i32x4.dot_i16x8_s (local.get $x)
            (i8x16.shuffle 0 1 16 17 2 3 18 19 4 5 20 21 6 7 22 23 (local.get $p) (local.get $q)))))
          (local.set $b (i32x4.add (local.get $b) (i32x4.dot_i16x8_s (local.get $x)
            (i8x16.shuffle 8 9 24 25 10 11 26 27 12 13 28 29 14 15 30 31 (local.get $p) (local.get $q)))))
          (local.set $p (v128.load offset=16 (local.get $row)))
          (local.set $q (v128.load offset=16 (local.get $other)))
          (local.set $c (i32x4.add (local.get $c) (i32x4.dot_i16x8_s (local.get $x)
            (i8x16.shuffle 0 1 16 17 2 3 18 19 4 5 20 21 6 7 22 23 (local.get $p) (local.get $q)))))
          (local.set $d (i32x4.add (local.get $d) (i32x4.dot_i16x8_s (local.get $x)
            (i8x16.shuffle 8 9 24 25 10 11 26 27 12 13 28 29 14 15 30 31 (local.get $p) (local.get $q)))))
          (local.set $p (v128.load offset=32 (local.get $row)))
          (local.set $q (v128.load offset=32 (local.get $other)))
          (local.set $e (i32x4.add (local.get $e) (i32x4.dot_i16x8_s (local.get $x)
            (i8x16.shuffle 0 1 16 17 2 3 18 19 4 5 20 21 6 7 22 23 (local.get $p) (local.get $q)))))
          (local.set $f (i32x4.add (local.get $f) (i32x4.dot_i16x8_s (local.get $x)
            (i8x16.shuffle 8 9 24 25 10 11 26 27 12 13 28 29 14 15 30 31 (local.get $p) (local.get $q)))))
          (local.set $p (v128.load offset=48 (local.get $row)))
          (local.set $q (v128.load offset=48 (local.get $other)))
          (local.set $g (i32x4.add (local.get $g) (i32x4.dot_i16x8_s (local.get $x)
            (i8x16.shuffle 0 1 16 17 2 3 18 19 4 5 20 21 6 7 22 23 (local.get $p) (local.get $q)))))
          (local.set $h (i32x4.add (local.get $h) (i32x4.dot_i16x8_s (local.get $x)
            (i8x16.shuffle 8 9 24 25 10 11 26 27 12 13 28 29 14 15 30 31 (local.get $p) (local.get $q)))))
          (local.set $at (i32.add (local.get $at) (i32.const 16)))
          (br $pairs)))
      (v128.store offset=0 (local.get $sums) (local.get $a))
      (v128.store offset=16 (local.get $sums) (local.get $b))
      (v128.store offset=32 (local.get $sums) (local.get $c))
      (v128.store offset=48 (local.get $sums) (local.get $d))
      (v128.store offset=64 (local.get $sums) (local.get $e))
      (v128.store offset=80 (local.get $sums) (local.get $f))
      (v128.store offset=96 (local.get $sums) (local.get $g))
      (v128.store offset=112 (local.get $sums) (local.get $h))
      (local.set $table (i32.add (local.get $table) (i32.const 64)))
      (br_if $columns (i32.lt_u (local.tee $sums (i32.add (local.get $sums) (i32.const 128))) (local.get $last)))))

  ;; out = start + scale × the whole sums.
  (func (export "rescale") (param $sums i32) (param $scale f32) (param $start i32) (param $out i32) (param $width i32)
    (local $at i32)
    (loop $columns
      (v128.store (i32.add (local.get $out) (local.get $at))
        (f32x4.add
          (v128.load (i32.add (local.get $start) (local.get $at)))
          (f32x4.mul
            (f32x4.splat (local.get $scale))
            (f32x4.convert_i32x4_s (v128.load (i32.add (local.get $sums) (local.get $at)))))))
      (br_if $columns (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $width))))))
