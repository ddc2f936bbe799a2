;; Copies the parts in use of many short tables, 32 bytes at a time. After a change, run `node scripts/assemble-kernel.js`.
;; A part of a plan is four words: a table's address, its fixed bytes, its bytes for each entry, and the address of its
;; 16-bit count of entries. Each copy may run up to 32 bytes past the end of its part.
(module
  (import "workspace" "memory" (memory 1))

  ;; Writes the parts one after another at `run`, and gives the end.
  (func (export "gather") (param $plan i32) (param $planEnd i32) (param $run i32) (result i32)
    (local $table i32) (local $end i32)
    (loop $parts
      (local.set $table (i32.load (local.get $plan)))
      (local.set $end
        (i32.add
          (i32.add (local.get $run) (i32.load offset=4 (local.get $plan)))
          (i32.mul (i32.load offset=8 (local.get $plan)) (i32.load16_u (i32.load offset=12 (local.get $plan))))))
      (loop $bytes
        (v128.store offset=0 (local.get $run) (v128.load offset=0 (local.get $table)))
        (v128.store offset=16 (local.get $run) (v128.load offset=16 (local.get $table)))
        (local.set $table (i32.add (local.get $table) (i32.const 32)))
        (br_if $bytes (i32.lt_u (local.tee $run (i32.add (local.get $run) (i32.const 32))) (local.get $end))))
      (local.set $run (local.get $end))
      (br_if $parts (i32.lt_u (local.tee $plan (i32.add (local.get $plan) (i32.const 16))) (local.get $planEnd))))
    (local.get $run))

  ;; The reverse. The counts are in the first part, and so are in place by the time that they are needed.
  (func (export "scatter") (param $plan i32) (param $planEnd i32) (param $run i32)
    (local $table i32) (local $end i32)
    (loop $parts
      (local.set $table (i32.load (local.get $plan)))
      (local.set $end
        (i32.add
          (i32.add (local.get $run) (i32.load offset=4 (local.get $plan)))
          (i32.mul (i32.load offset=8 (local.get $plan)) (i32.load16_u (i32.load offset=12 (local.get $plan))))))
      (loop $bytes
        (v128.store offset=0 (local.get $table) (v128.load offset=0 (local.get $run)))
        (v128.store offset=16 (local.get $table) (v128.load offset=16 (local.get $run)))
        (local.set $table (i32.add (local.get $table) (i32.const 32)))
        (br_if $bytes (i32.lt_u (local.tee $run (i32.add (local.get $run) (i32.const 32))) (local.get $end))))
      (local.set $run (local.get $end))
      (br_if $parts (i32.lt_u (local.tee $plan (i32.add (local.get $plan) (i32.const 16))) (local.get $planEnd)))))

  (func (export "clear") (param $from i32) (param $end i32)
    (memory.fill (local.get $from) (i32.const 0) (i32.sub (local.get $end) (local.get $from))))

  ;; Writes at `out` two words that stand for a run, which must be followed by zeros. Each word is mixed with its place.
  (func (export "hash") (param $run i32) (param $end i32) (param $out i32)
    (local $salt v128) (local $mixed v128) (local $low v128) (local $high v128)
    (local.set $salt (v128.const i32x4 0 0xc2b2ae35 0x85655c6a 0x48180a9f))
    (loop $words
      (local.set $mixed
        (i32x4.mul (v128.xor (v128.load (local.get $run)) (local.get $salt)) (i32x4.splat (i32.const 0x9e3779b1))))
      (local.set $mixed
        (i32x4.mul
          (v128.xor (local.get $mixed) (i32x4.shr_u (local.get $mixed) (i32.const 15)))
          (i32x4.splat (i32.const 0x85ebca6b))))
      (local.set $low
        (i32x4.add (local.get $low) (v128.xor (local.get $mixed) (i32x4.shr_u (local.get $mixed) (i32.const 13)))))
      (local.set $high (v128.xor (local.get $high) (local.get $mixed)))
      (local.set $salt (i32x4.add (local.get $salt) (i32x4.splat (i32.const 0x0acab8d4))))
      (br_if $words (i32.lt_u (local.tee $run (i32.add (local.get $run) (i32.const 16))) (local.get $end))))
    (i32.store (local.get $out)
      (i32.add
        (i32.add (i32x4.extract_lane 0 (local.get $low)) (i32x4.extract_lane 1 (local.get $low)))
        (i32.add (i32x4.extract_lane 2 (local.get $low)) (i32x4.extract_lane 3 (local.get $low)))))
    (i32.store offset=4 (local.get $out)
      (i32.xor
        (i32.xor (i32x4.extract_lane 0 (local.get $high)) (i32x4.extract_lane 1 (local.get $high)))
        (i32.xor (i32x4.extract_lane 2 (local.get $high)) (i32x4.extract_lane 3 (local.get $high)))))))
