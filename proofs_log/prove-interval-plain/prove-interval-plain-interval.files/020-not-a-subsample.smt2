; IntervalPlain: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress4.0 () Int)
(declare-fun negative.1 (Int) Bool)
(declare-fun compress2.2 () Int)
(declare-fun start.3 (Int) Int)
(declare-fun end.4 (Int) Int)
(declare-fun forall.5 () Bool)
(declare-fun forall.6 () Bool)
(define-fun term.7 () Bool (and (or (not (<= 0 compress4.0)) (negative.1 compress4.0)) (or (not (<= 0 compress4.0)) (not (<= (start.3 compress2.2) (end.4 compress4.0)))) (or (not (<= 0 compress4.0)) forall.5) (or (<= 0 compress4.0) forall.6)))
(assert term.7)
; the failure
(declare-fun positive.8 (Int) Bool)
(assert (and (<= 0 compress4.0) (not (or (positive.8 compress4.0) (negative.1 compress4.0)))))
(check-sat)
