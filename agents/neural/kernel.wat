;; One dense layer, four floats at a time. After a change, run `node scripts/assemble-kernel.js`.
(module
  (import "network" "memory" (memory 1))

  ;; out = max(floor, start + input × matrix). Pointers and `stride`, the length of a row of the matrix, are in bytes, and
  ;; `stride` is a multiple of 128. Most inputs are zero, so the others are first listed from address 0, 8 bytes each.
  (func (export "layer")
    (param $input i32) (param $rows i32) (param $matrix i32) (param $stride i32)
    (param $start i32) (param $out i32) (param $floor f32)
    (local $end i32) (local $listed i32) (local $at i32) (local $column i32) (local $bits i32) (local $x v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $e v128) (local $f v128) (local $g v128) (local $h v128)

    (local.set $end (i32.add (local.get $input) (i32.shl (local.get $rows) (i32.const 2))))
    (loop $list
      (local.set $bits (i32.load (local.get $input)))
      (i32.store (local.get $listed) (local.get $bits))
      (i32.store offset=4 (local.get $listed) (local.get $matrix))
      (local.set $listed (i32.add (local.get $listed) (i32.shl (i32.ne (local.get $bits) (i32.const 0)) (i32.const 3))))
      (local.set $matrix (i32.add (local.get $matrix) (local.get $stride)))
      (br_if $list (i32.lt_u (local.tee $input (i32.add (local.get $input) (i32.const 4))) (local.get $end))))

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
      (local.set $at (i32.const 0))
      (block $summed
        (loop $inputs
          (br_if $summed (i32.eq (local.get $at) (local.get $listed)))
          (local.set $x (v128.load32_splat (local.get $at)))
          (local.set $matrix (i32.add (i32.load offset=4 (local.get $at)) (local.get $column)))
          (local.set $a (f32x4.add (local.get $a) (f32x4.mul (local.get $x) (v128.load offset=0 (local.get $matrix)))))
          (local.set $b (f32x4.add (local.get $b) (f32x4.mul (local.get $x) (v128.load offset=16 (local.get $matrix)))))
          (local.set $c (f32x4.add (local.get $c) (f32x4.mul (local.get $x) (v128.load offset=32 (local.get $matrix)))))
          (local.set $d (f32x4.add (local.get $d) (f32x4.mul (local.get $x) (v128.load offset=48 (local.get $matrix)))))
          (local.set $e (f32x4.add (local.get $e) (f32x4.mul (local.get $x) (v128.load offset=64 (local.get $matrix)))))
          (local.set $f (f32x4.add (local.get $f) (f32x4.mul (local.get $x) (v128.load offset=80 (local.get $matrix)))))
          (local.set $g (f32x4.add (local.get $g) (f32x4.mul (local.get $x) (v128.load offset=96 (local.get $matrix)))))
          (local.set $h (f32x4.add (local.get $h) (f32x4.mul (local.get $x) (v128.load offset=112 (local.get $matrix)))))
          (local.set $at (i32.add (local.get $at) (i32.const 8)))
          (br $inputs)))
      (local.set $x (f32x4.splat (local.get $floor)))
      (v128.store offset=0 (local.get $out) (f32x4.pmax (local.get $x) (local.get $a)))
      (v128.store offset=16 (local.get $out) (f32x4.pmax (local.get $x) (local.get $b)))
      (v128.store offset=32 (local.get $out) (f32x4.pmax (local.get $x) (local.get $c)))
      (v128.store offset=48 (local.get $out) (f32x4.pmax (local.get $x) (local.get $d)))
      (v128.store offset=64 (local.get $out) (f32x4.pmax (local.get $x) (local.get $e)))
      (v128.store offset=80 (local.get $out) (f32x4.pmax (local.get $x) (local.get $f)))
      (v128.store offset=96 (local.get $out) (f32x4.pmax (local.get $x) (local.get $g)))
      (v128.store offset=112 (local.get $out) (f32x4.pmax (local.get $x) (local.get $h)))
      (local.set $start (i32.add (local.get $start) (i32.const 128)))
      (local.set $out (i32.add (local.get $out) (i32.const 128)))
      (br_if $columns (i32.lt_u (local.tee $column (i32.add (local.get $column) (i32.const 128))) (local.get $stride))))))
