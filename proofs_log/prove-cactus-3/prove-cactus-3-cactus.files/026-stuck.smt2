; Cactus3: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress2.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(assert (and (positive.1 compress2.0) forall.2))
; the range of a term
(declare-fun negative.3 (Int) Bool)
(declare-fun order.4 () Int)
(define-fun term.5 () Bool (or (and (not (positive.1 compress2.0)) (not (negative.3 compress2.0))) (and (<= 0 compress2.0) (not (<= order.4 compress2.0)))))
(assert (and (or (not (positive.1 compress2.0)) (not (negative.3 compress2.0))) term.5))
; the path
(declare-fun compress3.6 () Int)
(declare-fun forall.7 () Bool)
(assert (and (positive.1 compress3.6) forall.7))
; the range of a term
(define-fun term.8 () Bool (or (and (not (positive.1 compress3.6)) (not (negative.3 compress3.6))) (and (<= 0 compress3.6) (not (<= order.4 compress3.6)))))
(assert (and (or (not (positive.1 compress3.6)) (not (negative.3 compress3.6))) term.8))
; the path
(assert (or (negative.3 compress2.0) (negative.3 compress3.6)))
(check-sat)
