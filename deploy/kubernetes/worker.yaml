apiVersion: apps/v1
kind: Deployment
metadata:
  name: vacancy-worker
spec:
  replicas: 1
  selector:
    matchLabels: { app: vacancy-worker }
  template:
    metadata:
      labels: { app: vacancy-worker }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 90
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - { name: tmp, emptyDir: {} }
      initContainers:
        - name: migrate
          image: vacancy
          args: [migrate]
          envFrom:
            - secretRef: { name: vacancy }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
      containers:
        - name: worker
          image: vacancy
          args: [worker]
          envFrom:
            - secretRef: { name: vacancy }
            # VACANCY_SECRET_KEY, as api.yaml describes.
            - secretRef: { name: vacancy-connections, optional: true }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
