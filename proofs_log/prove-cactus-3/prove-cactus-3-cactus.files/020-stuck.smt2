; Cactus3: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress2.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun compress3.2 () Int)
(declare-fun compress4.3 () Int)
(define-fun term.4 () Bool (or (and (positive.1 compress3.2) (not (<= compress3.2 compress2.0))) (and (positive.1 compress4.3) (not (<= compress4.3 compress2.0)))))
(define-fun term.5 () Bool (or (and (positive.1 compress2.0) (not (<= compress2.0 compress3.2))) (and (positive.1 compress4.3) (not (<= compress4.3 compress3.2)))))
(define-fun term.6 () Bool (or (and (positive.1 compress2.0) (not (<= compress2.0 compress4.3))) (and (positive.1 compress3.2) (not (<= compress3.2 compress4.3)))))
(assert (or (and (positive.1 compress2.0) term.4) (and (positive.1 compress3.2) term.5) (and (positive.1 compress4.3) term.6)))
; the failure
(define-fun term.7 () Bool (and (or (not (positive.1 compress3.2)) (<= compress3.2 compress2.0)) (or (not (positive.1 compress4.3)) (<= compress4.3 compress2.0))))
(define-fun term.8 () Bool (and (or (not (positive.1 compress2.0)) (<= compress2.0 compress3.2)) (or (not (positive.1 compress4.3)) (<= compress4.3 compress3.2))))
(define-fun term.9 () Bool (and (or (not (positive.1 compress2.0)) (<= compress2.0 compress4.3)) (or (not (positive.1 compress3.2)) (<= compress3.2 compress4.3))))
(define-fun term.10 () Bool (and (or (not (positive.1 compress2.0)) term.7) (or (not (positive.1 compress3.2)) term.8) (or (not (positive.1 compress4.3)) term.9)))
(assert term.10)
(check-sat)
