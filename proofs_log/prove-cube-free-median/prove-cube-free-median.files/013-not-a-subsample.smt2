; CubeFreeMedian: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress15.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun compress0.2 () Int)
(declare-fun compress1.3 () Int)
(declare-fun b.4 (Int Int Int) Int)
(declare-fun compress2.5 () Int)
(declare-fun a.6 (Int Int Int) Int)
(declare-fun forall.7 () Bool)
(declare-fun forall.8 () Bool)
(define-fun term.9 () Bool (and (or (not (<= 0 compress15.0)) (positive.1 compress15.0)) (or (not (<= 0 compress15.0)) (<= (b.4 compress0.2 compress1.3 compress15.0) (b.4 compress0.2 compress1.3 compress2.5))) (or (not (<= 0 compress15.0)) (<= (a.6 compress0.2 compress1.3 compress2.5) (a.6 compress0.2 compress1.3 compress15.0))) (or (not (<= 0 compress15.0)) forall.7) (or (<= 0 compress15.0) forall.8)))
(assert term.9)
; the failure
(declare-fun negative.10 (Int) Bool)
(assert (and (<= 0 compress15.0) (not (or (positive.1 compress15.0) (negative.10 compress15.0)))))
(check-sat)
