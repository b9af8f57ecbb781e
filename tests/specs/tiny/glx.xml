<registry/>
