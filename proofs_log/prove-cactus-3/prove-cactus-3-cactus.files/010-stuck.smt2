; Cactus3: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress3.0 () Int)
(declare-fun negative.1 (Int) Bool)
(declare-fun compress1.2 () Int)
(declare-fun distance.3 (Int Int) Int)
(declare-fun compress2.4 () Int)
(assert (and (negative.1 compress3.0) (<= (distance.3 compress1.2 compress3.0) (distance.3 compress1.2 compress2.4))))
; the range of a term
(declare-fun positive.5 (Int) Bool)
(declare-fun order.6 () Int)
(define-fun term.7 () Bool (or (and (not (positive.5 compress3.0)) (not (negative.1 compress3.0))) (and (<= 0 compress3.0) (not (<= order.6 compress3.0)))))
(assert (and (or (not (positive.5 compress3.0)) (not (negative.1 compress3.0))) term.7))
; the path
(assert (and (positive.5 compress3.0) (not (<= compress2.4 compress3.0))))
(check-sat)
