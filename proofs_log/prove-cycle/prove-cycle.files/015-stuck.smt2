; Cycle: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun negative.1 (Int) Bool)
(declare-fun successor.2 (Int) Int)
(assert (and (negative.1 compress0.0) (not (negative.1 (successor.2 compress0.0)))))
; the range of a term
(declare-fun positive.3 (Int) Bool)
(declare-fun order.4 () Int)
(define-fun term.5 () Bool (or (and (not (positive.3 compress0.0)) (not (negative.1 compress0.0))) (and (<= 0 compress0.0) (not (<= order.4 compress0.0)))))
(assert (and (or (not (positive.3 compress0.0)) (not (negative.1 compress0.0))) term.5))
; the path
(assert (positive.3 compress0.0))
(check-sat)
