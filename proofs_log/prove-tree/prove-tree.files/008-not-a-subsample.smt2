; Tree: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun compress1.2 () Int)
(declare-fun forall.3 () Bool)
(assert (and (positive.1 compress0.0) (positive.1 compress1.2) forall.3))
; the failure
(declare-fun compress2.4 () Int)
(declare-fun distance.5 (Int Int) Int)
(declare-fun negative.6 (Int) Bool)
(define-fun term.7 () Bool (or (<= (distance.5 compress0.0 compress2.4) (distance.5 compress1.2 compress2.4)) (not (or (positive.1 compress0.0) (negative.6 compress0.0)))))
(define-fun term.8 () Bool (or (not (<= (distance.5 compress0.0 compress2.4) (distance.5 compress1.2 compress2.4))) (not (or (positive.1 compress1.2) (negative.6 compress1.2)))))
(assert (and term.7 term.8))
(check-sat)
