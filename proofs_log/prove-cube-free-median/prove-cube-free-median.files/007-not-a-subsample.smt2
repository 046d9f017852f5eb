; CubeFreeMedian: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress14.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun negative.2 (Int) Bool)
(declare-fun compress0.3 () Int)
(declare-fun compress1.4 () Int)
(declare-fun b.5 (Int Int Int) Int)
(declare-fun compress2.6 () Int)
(declare-fun forall.7 () Bool)
(declare-fun forall.8 () Bool)
(define-fun term.9 () Bool (and (or (not (<= 0 compress14.0)) (or (positive.1 compress14.0) (negative.2 compress14.0))) (or (not (<= 0 compress14.0)) (<= (b.5 compress0.3 compress1.4 compress14.0) (b.5 compress0.3 compress1.4 compress2.6))) (or (not (<= 0 compress14.0)) forall.7) (or (<= 0 compress14.0) forall.8)))
(assert term.9)
; the failure
(assert (and (<= 0 compress14.0) (not (or (positive.1 compress14.0) (negative.2 compress14.0)))))
(check-sat)
