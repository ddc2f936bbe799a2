;; Arithmetic on rows of floats, four at a time. After a change, run `node scripts/assemble-kernel.js`.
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
      (br_if $columns (i32.lt_u (local.tee $row (i32.add (local.get $row) (i32.const 16))) (local.get $last))))))
