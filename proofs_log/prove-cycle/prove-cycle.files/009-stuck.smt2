; Cycle: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress1.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(assert (and (positive.1 compress1.0) forall.2))
; the range of a term
(declare-fun negative.3 (Int) Bool)
(declare-fun order.4 () Int)
(define-fun term.5 () Bool (or (and (not (positive.1 compress1.0)) (not (negative.3 compress1.0))) (and (<= 0 compress1.0) (not (<= order.4 compress1.0)))))
(assert (and (or (not (positive.1 compress1.0)) (not (negative.3 compress1.0))) term.5))
; the path
(declare-fun compress2.6 () Int)
(declare-fun forall.7 () Bool)
(assert (and (positive.1 compress2.6) forall.7))
; the range of a term
(define-fun term.8 () Bool (or (and (not (positive.1 compress2.6)) (not (negative.3 compress2.6))) (and (<= 0 compress2.6) (not (<= order.4 compress2.6)))))
(assert (and (or (not (positive.1 compress2.6)) (not (negative.3 compress2.6))) term.8))
; the path
(declare-fun compress3.9 () Int)
(declare-fun forall.10 () Bool)
(assert (and (negative.3 compress3.9) forall.10))
; the range of a term
(define-fun term.11 () Bool (or (and (not (positive.1 compress3.9)) (not (negative.3 compress3.9))) (and (<= 0 compress3.9) (not (<= order.4 compress3.9)))))
(assert (and (or (not (positive.1 compress3.9)) (not (negative.3 compress3.9))) term.11))
; the failure
(declare-fun forall.12 () Bool)
(assert forall.12)
; the sample is realizable
(declare-fun target1.13 () Int)
(declare-fun largest_radius.14 () Int)
(declare-fun forall.15 () Bool)
(declare-fun forall.16 () Bool)
(assert (and (<= target1.13 largest_radius.14) forall.15 forall.16))
(declare-fun target0.17 () Int)
(declare-fun distance.18 (Int Int) Int)
(assert (or (not forall.15) (not (negative.3 compress3.9)) (not (<= (distance.18 target0.17 compress3.9) target1.13))))
(assert (or (not forall.16) (not (positive.1 compress1.0)) (<= (distance.18 target0.17 compress1.0) target1.13)))
(assert (or (not forall.16) (not (positive.1 compress2.6)) (<= (distance.18 target0.17 compress2.6) target1.13)))
; the failure
(declare-fun forall.19 () Bool)
(assert (or (not forall.12) forall.19))
(define-fun term.20 () Bool (or (not forall.19) (not (<= target1.13 largest_radius.14)) (and (positive.1 compress1.0) (not (<= (distance.18 target0.17 compress1.0) target1.13))) (and (positive.1 compress2.6) (not (<= (distance.18 target0.17 compress2.6) target1.13))) (and (positive.1 compress3.9) (not (<= (distance.18 target0.17 compress3.9) target1.13))) (and (negative.3 compress1.0) (<= (distance.18 target0.17 compress1.0) target1.13)) (and (negative.3 compress2.6) (<= (distance.18 target0.17 compress2.6) target1.13)) (and (negative.3 compress3.9) (<= (distance.18 target0.17 compress3.9) target1.13))))
(assert term.20)
(check-sat)
