; Tree: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun compress1.2 () Int)
(declare-fun forall.3 () Bool)
(assert (and (positive.1 compress0.0) (positive.1 compress1.2) forall.3))
; the range of a term
(declare-fun negative.4 (Int) Bool)
(declare-fun order.5 () Int)
(define-fun term.6 () Bool (or (and (not (positive.1 compress0.0)) (not (negative.4 compress0.0))) (and (<= 0 compress0.0) (not (<= order.5 compress0.0)))))
(assert (and (or (not (positive.1 compress0.0)) (not (negative.4 compress0.0))) term.6))
(define-fun term.7 () Bool (or (and (not (positive.1 compress1.2)) (not (negative.4 compress1.2))) (and (<= 0 compress1.2) (not (<= order.5 compress1.2)))))
(assert (and (or (not (positive.1 compress1.2)) (not (negative.4 compress1.2))) term.7))
; the path
(assert (or (negative.4 compress0.0) (negative.4 compress1.2)))
(check-sat)
